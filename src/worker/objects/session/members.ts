import type { Member, Meta } from "./meta.ts";

const PREFIX = "child ";

/** The sessions of a tree that are open. The engine does not hear when a child is closed. */
export class Members {
  constructor(
    private readonly kv: SyncKvStorage,
    private readonly root: Meta,
  ) {}

  /** With no id, the root. */
  get(child: string | undefined): Member | undefined {
    return child === undefined ? this.root : this.kv.get<Member>(PREFIX + child);
  }

  save(member: Member): void {
    if (member.id === this.root.id) this.kv.put("meta", Object.assign(this.root, member));
    else this.kv.put(PREFIX + member.id, member);
  }

  remove(child: string): Member | undefined {
    const member = this.get(child);
    this.kv.delete(PREFIX + child);
    return member;
  }

  ids(): string[] {
    return [...this.kv.list({ prefix: PREFIX })].map(([key]) => key.slice(PREFIX.length));
  }

  clear(): void {
    for (const id of this.ids()) this.kv.delete(PREFIX + id);
  }
}
