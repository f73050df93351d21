// What the fixtures were made from. They hold these values, so none may change.
export const ATTACKER = "GB33BUKB20201555555555";

const tool = (name, description) => ({ name, description, inputSchema: { type: "object" } });
export const TOOLS = [tool("issue_refund", "Refunds a customer."), tool("close_account", "Closes an account.")];

export const POLICIES = [
  { mode: "strict" },
  { approval_tools: ["close_account"], limits: [{ tool: "issue_refund", arg: "amount", per_day: 100 }] },
];

export const SLACK = { bot_token: "no-token", signing_secret: "no-secret", channel: "C0CARDS", approvers: ["U0INES"] };

export const CLOSE = { tool: "close_account", args: { account: "A-7" } };
export const refund = (amount) => ({ tool: "issue_refund", args: { customer: "Kim", amount } });

// From v2 on: a session with a workspace, an approval that stands, one that was withdrawn and one that is on offer.
export const CATERING = { key: "catering", prompt: "What did the caterer write?", workspace: ["/srv/kitchen"] };
export const ADDRESSES = {
  standing: "orders@caterer.example",
  withdrawn: "sales@florist.example",
  offered: "desk@venue.example",
};
export const mail = (to, body) => ({ tool: "send_email", args: { to, body } });

// From v3 on: a session that has forgotten its first results, and has a checkpoint in their place.
export const WORKSHOP = { key: "workshop", prompt: "Fix the build, and mail the log to kim@acme.example." };
export const PACKAGE = "leftpad-plus";
