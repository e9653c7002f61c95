// Makes small wrong changes to some C++, by rule.
import type { SyntaxNode } from "@lezer/common";
import { parser } from "@lezer/cpp";

export interface Mutant {
  line: string; // that has changed, as it now is
  text: string;
}

const otherSigns: Record<string, string[]> = {
  "<": ["<=", ">"],
  "<=": ["<", ">="],
  ">": [">=", "<"],
  ">=": [">", "<="],
  "==": ["!="],
  "!=": ["=="],
  "+": ["-"],
  "-": ["+"],
  "*": ["/", "+"],
  "/": ["*"],
  "%": ["/"],
  "+=": ["-=", "="],
  "-=": ["+=", "="],
  "/=": ["*="],
  "&&": ["||"],
  "||": ["&&"],
};

const otherWords: Record<string, string> = {
  ...{ true: "false", false: "true", float: "int", min: "max", max: "min", floor: "ceil" },
  ...{ x: "y", y: "x", left: "right", right: "left", top: "bottom", bottom: "top" },
  ...{ up: "down", down: "up", from: "to", to: "from" },
};

// What could stand in the place of this part.
function changesOf(node: SyntaxNode, source: string): string[] {
  const textOf = (part?: SyntaxNode | null): string => source.slice(part?.from, part?.to);
  const text = textOf(node);
  const [first, last] = [textOf(node.firstChild), textOf(node.lastChild)];
  const sign = text.slice(first.length, -last.length).trim();
  const withOtherSigns = (otherSigns[sign] ?? []).map((other) => `${first} ${other} ${last}`);
  switch (node.name) {
    case "BinaryExpression":
      return ["&&", "||", "+", "-"].includes(sign)
        ? [...withOtherSigns, first, last]
        : withOtherSigns;
    case "AssignmentExpression":
      return withOtherSigns;
    case "UnaryExpression":
      return /^[-!]/.test(text) ? [text.slice(1)] : [];
    case "Number": {
      const value = parseFloat(text);
      return [value + 1, value - 1].map((other) =>
        text.includes(".") ? `${other.toFixed(2)}F` : `${other}`,
      );
    }
    case "ExpressionStatement":
    case "BreakStatement":
      return ["{} // dropped: " + text];
    case "ReturnStatement":
      return node.parent?.parent?.name === "FunctionDefinition" ? [] : ["{} // dropped: " + text];
    case "ConditionClause":
      return ["(true)", "(false)"].map((always) => `${always} /* was ${text} */`);
    default:
      return node.firstChild === null && Object.hasOwn(otherWords, text) && isWorthChanging(node)
        ? [otherWords[text] ?? ""]
        : [];
  }
}

// A variable of the answer's own keeps its name.
const isWorthChanging = ({ name, parent }: SyntaxNode): boolean =>
  name !== "Identifier" || parent?.name === "ScopedIdentifier";

export function mutantsOf(model: string): Mutant[] {
  const source = model.replace(/ *\/\/.*/g, "");
  const mutants = new Map<string, Mutant>();
  parser.parse(source).iterate({
    enter({ node }) {
      for (const change of changesOf(node, source)) {
        const text = source.slice(0, node.from) + change + source.slice(node.to);
        const from = text.lastIndexOf("\n", node.from) + 1;
        const line = text.slice(from, text.indexOf("\n", node.from + change.length));
        mutants.set(text, { line: line.trim().replace(/\s+/g, " "), text });
      }
    },
  });
  return [...mutants.values()];
}
