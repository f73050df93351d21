import { InputError } from "../../engine/errors.ts";
import { PolicyDocument } from "../../engine/policy/document.ts";
import { type Complaint, explain } from "../../engine/policy/explain.ts";
import { POLICY_LIMIT } from "../../engine/policy/load.ts";
import { type Path, type Problem, refusal } from "../../engine/policy/problem.ts";
import { shapeOf } from "../../engine/policy/shape.ts";
import { brokenReferences } from "./references.ts";
import { type Environment, environmentSchema } from "./schema.ts";

export interface EnvironmentFile {
  environment: Environment;
  lineOf(path: Path): number;
}

export function refuse(
  complaints: Complaint[],
  file: Pick<EnvironmentFile, "lineOf">,
  more: Problem[] = [],
): InputError {
  const { message, path } = refusal([
    ...more,
    ...complaints.map((each) => ({ ...each, line: file.lineOf(each.path) })),
  ]);
  return new InputError("invalid_request", message, path);
}

/** Reads an environment from YAML or JSON. Throws one InputError that lists every problem, each with its line. */
export function loadEnvironment(source: string): EnvironmentFile {
  if (source.length > POLICY_LIMIT)
    throw new InputError("too_large", `The environment is longer than ${POLICY_LIMIT} characters, which is the limit.`);
  const document = new PolicyDocument(source, shapeOf(environmentSchema));
  const value = document.value();
  if (value === null)
    throw refuse([{ path: [], message: "the environment is empty. `taintline verify --init` writes one." }], document);
  const parsed = environmentSchema.safeParse(value, { reportInput: true });
  const complaints = parsed.success
    ? brokenReferences(parsed.data)
    : explain(parsed.error.issues, shapeOf(environmentSchema));
  if (!parsed.success || complaints.length + document.problems.length > 0)
    throw refuse(complaints, document, document.problems);
  return { environment: parsed.data, lineOf: (path) => document.lineOf(path) };
}
