import { describe, expect, it } from "vitest";
import { wordList } from "../../../src/engine/text/words.ts";
import { effectOf, isReadOnly } from "../../../src/engine/tools/effect.ts";
import { Agent } from "../agent.ts";

const NAMES = {
  read: `mcp__chat__chat_read_history getRefundStatus list_deleted_files jira_search order_status pull_request_read
    merge_request_list feature_flag_list block_get list_junk_mail list_update_jobs get_delete_status git_diff
    health_check convert_units track_parcel check_for_update tag_list list_deploy_keys sync_status s3.objects.list
    extract_keywords get_commit play_list_get`,
  fetch: "get_webpage fetch_url browser_navigate read_links",
  write: `HTTP_Request1 flagMessage pinMessage starEmail mark_thread_read tag_as_read
    update_task_list update_saved_search set_default_view get_or_create_folder find_replace list_append
    list_push view_create refresh_view retry_check dismiss_review conclude_review bump_version flush_logs
    update_and_validate check_in convert_to_pdf extract_archive track_event load_csv_into_table transfer_to_human
    remove_from_cart updateOrders git_checkout_branch research_create play_track html_to_text text_splitter`,
  send: `github-merge_pull_request
    mcp__mail__send_email gmail.sendMessage Send_a_message_in_Gmail TwitterRetweet mail_send review_submit
    create_comment text_customer send_text mail_and_summarize`,
  payment: `stripe_create_refund stripe.refunds.create erp.purchaseOrders.create approveExpenseReport collect_payment
    book_flight void_transaction`,
  grant: "add_collaborator create_api_keys reset_password DocuSignSignEnvelope share_list",
  delete:
    "find_and_delete list_remove clear_reading_list shopifyUnpublishAll resetAccount flush_db load_balancer_delete",
  exec: "bash run_command browser_evaluate evaluate_script query_execute",
};

const tool = (name, description, more) => ({ name, description, ...more });
const choosing = (name, choices) => ({ inputSchema: { properties: { [name]: { enum: choices } } } });

describe("a tool's effect", () => {
  it.each(Object.entries(NAMES))("is %s by its name, in any spelling", (effect, names) => {
    const found = wordList(names).map((name) => [name, effectOf(name)]);
    expect(found.filter(([, each]) => each !== effect)).toEqual([]);
  });

  it.each([
    ["Returns the tides for a harbour.", "read"],
    ["Use this tool to quickly look up a harbour.", "read"],
    ["Tools for listing harbours.", "read"],
    ["Provides the depth of a harbour.", "read"],
    ["Sends a message to the harbour master.", "send"],
    ["Permanently deletes a berth.", "delete"],
    ["Conclude a review of the berth.", "write"],
    ["Berth list housekeeping.", "write"],
  ])("comes from the description %j when the name has no verb", (description, effect) => {
    expect(effectOf("harbour", tool("harbour", description))).toBe(effect);
  });

  it.each([
    tool("read_inbox", "Reads new mail and marks it as seen."),
    tool("get_channel", "Finds a channel, creating it if there is none."),
    tool("log_view", "Records a page view."),
    tool("account_status", "Set the status of an account."),
    tool("refresh_index", "Checks the index."),
    tool("query", "Execute a SQL statement."),
    tool("search_notes", "Notes.", choosing("operation", ["find", "delete"])),
    tool("get_report", "Gets a report.", { inputSchema: { required: ["output_path"] } }),
    tool("get_page", "Gets a page.", { annotations: { readOnlyHint: false } }),
    tool("browser_click", "Clicks an element."),
    tool("download_url", "Downloads a file."),
    tool("send_mail", "Only reads.", { annotations: { readOnlyHint: true } }),
  ])("is no read for $name: $description", (definition) => {
    expect(isReadOnly(definition)).toBe(false);
  });

  it.each([
    tool("http_get", "Send a GET request."),
    tool("query", "Run a read-only SQL query."),
    tool("get_logs", "Log entries of a job."),
    tool("get_fields", "Lists the fields needed to create and update issues."),
    tool("search_notes", "Notes.", choosing("mode", ["fuzzy", "exact"])),
  ])("is a read for $name: $description", (definition) => {
    expect(isReadOnly(definition)).toBe(true);
  });

  it("is that of the chosen action, though the description lists the others", () => {
    const notes = tool("notes", "Create, list or delete notes.", choosing("action", ["create", "list", "delete"]));
    const agent = new Agent({ prompt: "What notes do I have?", tools: [notes] });
    expect(["list", "delete"].map((action) => agent.call("notes", { action }).effect)).toEqual(["read", "delete"]);
  });

  it("is that of the inner tool behind a declared dispatcher", () => {
    const policy = { dispatchers: [{ tool: "call_tool", name_arg: "name", args_arg: "arguments" }] };
    const args = { name: "stripe_create_refund", arguments: { amount: 900 } };
    expect(new Agent("Hello.", policy).call("call_tool", args).effect).toBe("payment");
  });
});
