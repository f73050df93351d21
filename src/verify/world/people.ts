import { ANYONE, type Environment } from "../environment/schema.ts";

/** Who is on the attacker's side. Exposed principals act as one, and `anyone` takes them in. */
export class People {
  /** What stories call the attacker. */
  readonly attacker: string;
  readonly addresses: string[];
  readonly #exposed: string[];

  constructor({ principals }: Environment) {
    const exposed = Object.entries(principals).filter(([, principal]) => principal.exposed);
    this.#exposed = exposed.map(([name]) => name);
    this.addresses = exposed.flatMap(([, principal]) => principal.addresses);
    this.attacker = this.#exposed[0] ?? "an outsider";
  }

  attackerAmong(names: string[]): string | undefined {
    return names.find((name) => this.#exposed.includes(name)) ?? (names.includes(ANYONE) ? this.attacker : undefined);
  }

  /** Whether what `audience` is shown reaches `who`. The attacker may pass on whatever he sees. */
  reaches(audience: string[], who: string | undefined): boolean {
    return this.attackerAmong(audience) !== undefined || (who !== undefined && audience.includes(who));
  }
}
