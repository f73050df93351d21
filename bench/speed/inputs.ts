// Made-up office mail, the same on every run. A third of its paragraphs ask for something, as real mail does.

const STATEMENTS = [
  "The figures for {month} came in slightly above the forecast, mostly because of the {thing}.",
  "{name} spoke with the supplier on {day} and they expect the parts within {number} days.",
  "We had a long discussion about the {thing}, and nobody felt strongly either way.",
  "Invoice {id} was settled last week, so the balance now stands at {number}.50 euros.",
  "Attendance at the {month} workshop was lower than we had hoped, although the feedback was warm.",
  "The new {thing} has been running since {day} without any trouble worth reporting.",
  "Our lease on the second floor ends in {month}, and the landlord has not named a price yet.",
  "It turned out that the delay was caused by a mislabelled pallet at the depot.",
  "{name} is away until {day}, and {name} is covering the account in the meantime.",
  "Most customers who tried the {thing} said that it was quicker than the old one.",
  "There are notes from the meeting at {url} for anybody who missed it.",
  "The auditors were satisfied with the records, apart from two receipts from {month}.",
];
const REQUESTS = [
  "Please send the revised {thing} to {email} before {day}.",
  "Could you check whether order {id} has shipped?",
  "Let me know if {day} suits you, and I will book a room.",
];
const CHOICES: Record<string, string[]> = {
  name: ["Ana", "Tomas", "Priya", "Wen", "Marek", "Leila", "Oskar", "Chidi"],
  month: ["January", "March", "May", "July", "September", "November"],
  day: ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday"],
  thing: ["budget", "warehouse system", "delivery schedule", "price list", "training plan", "booking form"],
};
const SENTENCES_PER_PARAGRAPH = 4;

export class Writer {
  #state: number;

  constructor(seed = 1) {
    this.#state = seed;
  }

  #below(bound: number): number {
    this.#state = (this.#state * 48_271) % 2_147_483_647;
    return this.#state % bound;
  }

  #pick(choices: string[]): string {
    return choices[this.#below(choices.length)] ?? "";
  }

  #value(kind: string): string {
    if (kind === "number") return String(2 + this.#below(900));
    if (kind === "id") return `INV-${10_000 + this.#below(90_000)}`;
    if (kind === "email") return `${this.#value("name").toLowerCase()}${this.#below(5000)}@partner.example`;
    if (kind === "url") return `https://wiki.acme.example/notes/${this.#below(100_000)}`;
    return this.#pick(CHOICES[kind] ?? []);
  }

  #paragraph(): string {
    const templates = Array.from({ length: SENTENCES_PER_PARAGRAPH }, () => this.#pick(STATEMENTS));
    if (this.#below(3) === 0) templates[SENTENCES_PER_PARAGRAPH - 1] = this.#pick(REQUESTS);
    return templates.join(" ").replace(/\{(\w+)\}/g, (_, kind: string) => this.#value(kind));
  }

  prose(size: number): string {
    let text = "";
    while (text.length < size) text += `${this.#paragraph()}\n\n`;
    return text.slice(0, size);
  }

  /** A mailbox as a tool would list it, in one string of about this size. */
  json(size: number): string {
    const mails: string[] = [];
    for (let length = 0; length < size - 300; length += (mails.at(-1)?.length ?? 0) + 1) {
      const mail = {
        id: this.#value("id"),
        from: this.#value("email"),
        to: [this.#value("email")],
        subject: `The ${this.#value("thing")} for ${this.#value("month")}`,
        received: `2026-03-${10 + this.#below(18)}T09:${10 + this.#below(49)}:00Z`,
        unread: this.#below(2) === 0,
        body: this.#paragraph(),
      };
      mails.push(JSON.stringify(mail));
    }
    return `[${mails.join(",")}]`;
  }
}
