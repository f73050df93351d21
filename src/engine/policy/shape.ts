import * as z from "zod";
import type { Path } from "./problem.ts";
import { policySchema } from "./schema.ts";

/** The part of JSON Schema that says what belongs at a place in a policy. */
export interface Shape {
  type?: string;
  default?: unknown;
  properties?: Record<string, Shape>;
  additionalProperties?: Shape | boolean;
  items?: Shape;
}

const shapes = new Map<z.ZodType, Shape>();

/** Worked out on first use, to keep start-up short. */
export function shapeOf(schema: z.ZodType = policySchema): Shape {
  const shape = shapes.get(schema) ?? (z.toJSONSchema(schema, { io: "input" }) as Shape);
  shapes.set(schema, shape);
  return shape;
}

export function childShape(shape: Shape | undefined, step: string | number): Shape | undefined {
  if (typeof step === "number") return shape?.items;
  if (shape?.properties) return Object.hasOwn(shape.properties, step) ? shape.properties[step] : undefined;
  return typeof shape?.additionalProperties === "object" ? shape.additionalProperties : undefined;
}

export function shapeAt(path: Path, root: Shape): Shape | undefined {
  return path.reduce<Shape | undefined>(childShape, root);
}

/**
 * Whether a key with nothing under it can only mean "no entries". An `allow` list is the counter-example: left out
 * it allows every tool, and empty it allows none.
 */
export function mayBeLeftEmpty(shape: Shape | undefined): boolean {
  return shape?.type === "object" || (shape?.type === "array" && shape.default !== undefined);
}
