// A root session's id is its object's. The ids of its children and approvals begin with it, so they find the object too.

export function rootOf(id: string): string {
  return id.split(/[._-]/, 1)[0] ?? "";
}

/** The id again if it is not a root's. */
export function childOf(id: string): string | undefined {
  return rootOf(id) === id ? undefined : id;
}

export function newChildId(root: string): string {
  return `${root}_${crypto.randomUUID().replaceAll("-", "")}`;
}
