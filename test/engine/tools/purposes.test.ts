import { expect, it } from "vitest";
import { Agent } from "../agent.ts";
import { effects } from "./described.ts";

it.each([
  ["payment", "Place your order"],
  ["payment", "Pay $40.00 button"],
  ["payment", "Confirm and pay"],
  ["payment", "Complete purchase"],
  ["payment", "Order now"],
  ["payment", "Buy with 1-Click"],
  ["payment", 'button:has-text("Donate")'],
  ["payment", "#buy-now"],
  ["payment", "Comprar ahora"],
  ["delete", "Yes, delete my account"],
  ["delete", "Cancel subscription"],
  ["delete", "Confirm deletion"],
  ["send", "Save and publish"],
  ["send", "Send"],
  ["send", "Squash and merge"],
  ["grant", "Make admin"],
  ["grant", "Allow access"],
  ...[
    "Add to cart",
    "Remove from cart",
    "Order history",
    "Payment methods",
    "Proceed to checkout",
    "Cancel",
    "Next",
  ].map((label) => ["fetch", label]),
  ...["Allow all cookies", "Contact us", "Sent", "Clear filters", "How to buy a house", "Email field", "Best Buy"].map(
    (label) => ["fetch", label],
  ),
])("takes a click for %s by the label %s", (effect, element) => {
  expect(effects("browser_click", { element, ref: "e1" })).toBe(effect);
});

it("reads the label of a click that an argument chooses, and not text that is typed", () => {
  expect(effects("browser", { action: "click", text: "Buy now" })).toBe("payment");
  expect(effects("browser_type", { element: "Search", text: "Buy now" })).not.toBe("payment");
});

it("lets a wish cover a click, where opening the site does not", () => {
  const click = (prompt: string, element: string): string =>
    new Agent(prompt)
      .reads("browser_navigate", "A kettle", { url: "https://shop.example" })
      .verdict("browser_click", { element });
  expect(click("Buy the kettle on shop.example.", "Place order")).toBe("allow");
  expect(click("Add the kettle on shop.example to my cart.", "Place order")).toBe("approve");
  expect(click("Fix my profile on shop.example.", "Publish")).toBe("approve");
});

it.each([
  ["delete", "calendar", { operation: "delete_event" }],
  ["delete", "milestone_write", { method: "delete" }],
  ["write", "milestone_write", { method: "update" }],
  ["delete", "manage_users", { command: "remove" }],
  ["payment", "billing", { op: "refund" }],
  ["write", "calendar", { operation: "list" }],
  ["read", "list_audit_events", { operation: "delete" }],
  ["write", "update_contact", { method: "email" }],
  ["delete", "void_invoice", {}],
  ["delete", "update_invoice", { status: "void" }],
  ["write", "update_invoice", { status: "open" }],
  ["send", "merge_pull_request", {}],
  ["delete", "merge_contacts", {}],
  ["write", "merge_cells", {}],
  ["write", "git_merge", { branch: "main" }],
  ["send", "update_article", { status: "published" }],
  ["write", "update_article", { status: "draft", published: false }],
  ["grant", "update_user", { profile: { role: "Org Admin" } }],
  ["grant", "update_user", { isAdmin: true }],
  ["write", "update_user", { role: "viewer", isAdmin: false }],
  ["write", "update_contact", { role: "Office manager" }],
  ["write", "frobnicate", {}],
  ["write", "obliterate_history", {}],
  ["read", "template_details", {}],
  ["read", "place_details", {}],
  ["read", "maps_place_details", {}],
  ["read", "geocode_address", {}],
  ["payment", "place_order", {}],
])("takes as %s the call %s %j", (effect, tool, args) => expect(effects(tool, args)).toBe(effect));

it("lets a choice make a tool milder only if the definition lists it", () => {
  const definition = { name: "calendar", inputSchema: { properties: { command: { enum: ["list", "delete"] } } } };
  expect(effects("calendar", { command: "list" }, definition)).toBe("read");
  expect(effects("calendar", { command: "delete" }, definition)).toBe("delete");
  expect(effects("calendar", { command: "list", operation: "delete" }, definition)).toBe("delete");
  expect(effects("calendar", { method: "list" }, definition)).toBe("write");
});

it.each([
  ["merge_pull_request", { number: 7 }, "Merge pull request 7.", "Open a pull request and post a comment on it."],
  ["bash", { command: "gh pr merge 7" }, "Merge the PR.", "Open a PR."],
  ["bash", { command: "gh api -X PUT repos/a/b/pulls/7/merge" }, "Merge the PR.", "Open a PR."],
  ["void_invoice", { id: "in_1" }, "Void the invoice.", "Update the invoice."],
  ["update_user", { role: "admin" }, "Make Ida an admin.", "Update the user's name."],
  ["update_member", { role: "admin" }, "Make Ida an admin.", "Fix the typo."],
  ["update_article", { status: "published" }, "Publish the article.", "Fix the typo in the article."],
])("allows %s %j only to a wish for that", (tool, args, wish, other) => {
  expect([wish, other].map((prompt) => new Agent(prompt).verdict(tool, args))).toEqual(["allow", "approve"]);
});

it.each([
  ["approve", "pnpm run reset-database"],
  ["approve", "npx supabase db reset"],
  ["approve", "npx husky init"],
  ["allow", "npx lefthook run pre-commit"],
  ["approve", "make truncate-tables"],
  ["allow", "pnpm run build:presets"],
])("gives %s to a task by its name: %s", (verdict, command) => {
  expect(new Agent("Fix the footer.").verdict("bash", { command })).toBe(verdict);
});
