import type { Nodes } from "../../../engine/access/nodes.ts";
import { Part } from "./part.ts";

export class NodeRegistry extends Part {
  all(): Nodes {
    return {};
  }
}
