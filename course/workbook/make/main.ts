// Puts the workbook together, from the project's top folder.
// Usage: main.js PROGRAMS FOLDER LAUNCH ASSETS    where programs.js has filled PROGRAMS
import { buildSync, type BuildOptions } from "esbuild";
import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { makePages } from "./pages";
import { modules, read } from "./project";

const [programs = "", folder = "", launch = "", assets = ""] = process.argv.slice(2);
const bytesInPart = 1_500_000;
const partsOfFiles: Record<string, number> = {};
const packages = new Set<string>();

// A page on a disk can load only classic scripts, so each is one file with no imports.
function bundle(name: string, define: BuildOptions["define"]): Uint8Array {
  const { outputFiles, metafile } = buildSync({
    entryPoints: [`course/workbook/page/${name}.ts`],
    ...{ bundle: true, format: "iife", target: "es2022", minify: true, external: ["node:*"] },
    define,
    write: false,
    metafile: true,
  });
  for (const input of Object.keys(metafile.inputs)) {
    packages.add(/node_modules\/((@[^/]+\/)?[^/]+)/.exec(input)?.[1] ?? "");
  }
  return Buffer.concat(outputFiles.map(({ contents }) => contents));
}

// page/data.ts is the other end of this.
function addData(name: string, bytes: Uint8Array): void {
  const packed = gzipSync(bytes);
  partsOfFiles[name] = Math.ceil(packed.length / bytesInPart);
  for (let i = 0; i * bytesInPart < packed.length; i++) {
    const base64 = packed.subarray(i * bytesInPart, (i + 1) * bytesInPart).toString("base64");
    writeFileSync(
      `${folder}/data/${name}.${i}.js`,
      `document.currentScript.dataset.part = "${base64}";\n`,
    );
  }
}

function licences(): string {
  const notices = [...packages]
    .filter(Boolean)
    .sort()
    .flatMap((name) =>
      readdirSync(`${modules}/${name}`)
        .filter((file) => /^LICEN[CS]E/.test(file))
        .map((file) => [name, `${modules}/${name}/${file}`]),
    );
  notices.unshift(["HitTest", "LICENSE"], ["The compiler", "course/workbook/compiler-notice.txt"]);
  notices.push(
    ["wasi-libc", "/usr/share/doc/wasi-libc/copyright"],
    ["fmt", "/usr/share/doc/libfmt-dev/copyright"],
  );
  notices.push(["The Apache License", "/usr/share/common-licenses/Apache-2.0"]);
  return notices.map(([name = "", file = ""]) => `======== ${name}\n\n${read(file)}\n`).join("\n");
}

makePages({ folder, launch, assets });
cpSync("course/workbook/page/style.css", `${folder}/style.css`);

mkdirSync(`${folder}/data`);
for (const from of [`${modules}/@yowasp/clang/gen`, programs]) {
  for (const name of readdirSync(from).filter((file) => !file.endsWith(".js"))) {
    addData(name, readFileSync(`${from}/${name}`));
  }
}
addData("compiler.js", bundle("compiler.worker", { "import.meta.url": '"workbook:/"' }));
addData("runner.js", bundle("runner.worker", {}));

const known = {
  partsOfFiles: JSON.stringify(partsOfFiles),
  styleOfPages: JSON.stringify(read("course/workbook/page/style.css")),
  "import.meta.url": '"workbook:/"',
};
writeFileSync(`${folder}/lessons/lesson.js`, bundle("lesson", known));
writeFileSync(`${folder}/teacher/marking.js`, bundle("marking", known));
writeFileSync(`${folder}/licences.txt`, licences());
