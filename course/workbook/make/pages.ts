// Turns the front page, the teacher's page and all that they link to into web pages.
import { parser } from "@lezer/cpp";
import { classHighlighter, highlightCode } from "@lezer/highlight";
import { Marked, type Tokens } from "marked";
import { gfmHeadingId } from "marked-gfm-heading-id";
import { cpSync, mkdirSync, writeFileSync } from "node:fs";
import { posix } from "node:path";
import type { Exercise } from "../page/exercise";
import { exercises, games, modelOf, read } from "./project";

// A package has no scripts/play. `launch` comes before a game's name there, and the levels are in `assets`.
export interface Edition {
  folder: string;
  launch: string;
  assets: string;
}

const front = "course/workbook/front-page.md";
const teaching = "docs/teaching.md";
const lessons = [
  "docs/lesson-0.md",
  ...games.map((game) => `games/${game}/README.md`),
  "docs/lesson-8.md",
];
const models = JSON.stringify(
  exercises.map((exercise) => ({ ...exercise, model: modelOf(exercise) })),
);

// Where each of the project's files goes. The first rule that fits is used.
const places: [RegExp, string][] = [
  [/^(README\.md|course\/workbook\/front-page\.md)$/, "index.html"],
  [/^docs\/teaching\.md$/, "teacher/index.html"],
  [/^docs\/marking\.md$/, "teacher/marking.html"],
  [/^docs\/answers\/README\.md$/, "teacher/answers.html"],
  [/^docs\/(answers\/.*)$/, "teacher/$1.html"],
  [/^docs\/pictures\/(marking\.png)$/, "teacher/$1"],
  [/^docs\/(lesson-\d)\.md$/, "lessons/$1.html"],
  [/^games\/(\w+)\/README\.md$/, "lessons/$1.html"],
  [/^docs\/(worksheets\/.*)\.md$/, "$1.html"],
  [/^(?:docs\/)?(.*)\.md$/, "manual/$1.html"],
  [/^(?:docs\/pictures\/|assets\/)(.*\.(png|svg|gif))$/, "pictures/$1"],
  [/^(.*)$/, "code/$1.html"],
];

const placeOf = (path: string): string =>
  path.replace(...(places.find(([rule]) => rule.test(path)) ?? [/$/, ""]));
const isTeachers = (path: string): boolean => placeOf(path).startsWith("teacher/");
const escaped = (text: string): string =>
  text.replace(/[&<>"']/g, (letter) => `&#${letter.charCodeAt(0)};`);

function coloured(code: string): string {
  let html = "";
  const put = (text: string, classes = ""): void => {
    html += classes ? `<span class="${classes}">${escaped(text)}</span>` : escaped(text);
  };
  highlightCode(code, parser.parse(code), classHighlighter, put, () => put("\n"));
  return html;
}

const listing = (code: string, isCpp: boolean): string =>
  `<pre tabindex="0"><code>${isCpp ? coloured(code) : escaped(code)}</code></pre>\n`;

export function makePages({ folder, launch, assets }: Edition): void {
  const wanted = new Set([front, teaching]);

  function wayTo(place: string, from: string): string {
    return posix.relative(posix.dirname(placeOf(from)), place);
  }

  function linkTo(path: string, from: string): string {
    wanted.add(path === "README.md" ? front : path);
    return wayTo(placeOf(path), from);
  }

  function htmlOf(page: string): string {
    const targetOf = (href: string): string =>
      posix.join(posix.dirname(page), href.replace(/#.*/, ""));
    const exerciseAt = (href: string): Exercise | undefined =>
      exercises.find(({ game, file }) => targetOf(href) === `games/${game}/exercises/${file}`);
    const marked = new Marked(gfmHeadingId(), {
      renderer: {
        code: ({ text, lang }) => listing(text, lang === "cpp"),
        image: ({ href, text }) =>
          `<img src="${linkTo(targetOf(href), page)}" alt="${escaped(text)}">`,

        // On a pupil's page, a link to the teacher's side is left as its words.
        link({ href, tokens }) {
          if (/^(#|\w+:)/.test(href)) return false;
          const words = this.parser.parseInline(tokens);
          if (isTeachers(targetOf(href)) && !isTeachers(page)) return words;
          return `<a href="${linkTo(targetOf(href), page)}${href.replace(/^[^#]*/, "")}">${words}</a>`;
        },

        // A paragraph that is only a link to a starter becomes its editor.
        paragraph({ tokens }) {
          const exercise =
            tokens.length === 1 &&
            tokens[0]?.type === "link" &&
            exerciseAt((tokens[0] as Tokens.Link).href);
          if (!exercise) return false;
          return `<div class="exercise" data-exercise="${escaped(JSON.stringify(exercise))}">${listing(exercise.starter, true)}</div>\n`;
        },
      },
    });

    let text = read(page);
    if (lessons.includes(page) || /levels|tools/.test(page)) {
      text = text
        .replaceAll("scripts/play ", launch)
        .replaceAll("--level assets/", `--level ${assets}/`);
    }
    return (marked.parse(text) as string)
      .replace(/<table>[^]*?<\/table>/g, '<div class="wide">$&</div>')
      .replace(
        /<!-- the marking page -->[^]*<!-- ends -->/,
        () => `<div id="gradebook" data-exercises="${escaped(models)}"></div>`,
      );
  }

  function navigationOf(page: string): string {
    const item = (path: string, words: string, title = ""): string =>
      `<a href="${linkTo(path, page)}"${path === page ? ' aria-current="page"' : ""}${title && ` title="${escaped(title)}"`}>${words}</a>`;
    const others = isTeachers(page)
      ? [
          item(teaching, "Teaching"),
          item("docs/marking.md", "Marking"),
          item("docs/answers/README.md", "Answers"),
        ]
      : [item("docs/crib.md", "C++ crib")];
    const numbers = lessons.map((lesson, number) => item(lesson, String(number), titleOf(lesson)));
    return `${item(front, "HitTest")}<span class="lessons">Lesson ${numbers.join("")}</span><span>${others.join("")}</span>`;
  }

  const titleOf = (page: string): string =>
    page.endsWith(".md") ? (/^# (.*)/.exec(read(page))?.[1] ?? "").replaceAll("`", "") : page;

  for (const path of wanted) {
    const place = placeOf(path);
    mkdirSync(posix.dirname(`${folder}/${place}`), { recursive: true });
    if (!place.endsWith(".html")) {
      cpSync(path, `${folder}/${place}`);
      continue;
    }
    const body = path.endsWith(".md")
      ? htmlOf(path)
      : `<h1>${path}</h1>${listing(read(path), path.endsWith("pp"))}`;
    const script = body.includes('class="exercise"')
      ? "lessons/lesson.js"
      : body.includes('id="gradebook"') && "teacher/marking.js";
    const parts: Record<string, string> = {
      title: escaped(titleOf(path)),
      style: wayTo("style.css", path),
      icon: linkTo("assets/common/pictures/icon.png", path),
      script: script ? `<script src="${wayTo(script, path)}" defer></script>` : "",
      kind: posix
        .basename(path === "docs/crib.md" ? path : place.replace(/\/.*/, ""))
        .replace(/\..*/, ""),
      navigation: navigationOf(path),
      body,
    };
    const page = read("course/workbook/page/page.html").replace(
      /\$(\w+)\$/g,
      (_, name: string) => parts[name] ?? "",
    );
    writeFileSync(`${folder}/${place}`, page);
  }
}
