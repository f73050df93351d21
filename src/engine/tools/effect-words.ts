import { wordSet } from "../text/words.ts";

// The words of tools' names, where they mean more than they do in a person's sentence. Nouns are singular.

export const FILLERS = wordSet("a an the to in of on for from with by and or then through via my mcp tool api v");
export const JOINERS = wordSet("and or then");

/** Verbs that tools are named for and that people seldom ask with. Each changes something. */
export const TOOL_VERBS =
  wordSet(`abort ack acknowledge advance allocate annotate associate backfill bind bump cast claim
  complete consume decrement dequeue deregister detach dispatch drain emit encrypt enqueue expire finalize finish flush
  freeze heal increment ingest init instantiate invalidate manage materialize mint mount mutate persist play pop populate
  prioritize react rebase rebuild recalculate reconcile recover recreate redeem redo refresh regenerate reindex reload
  reopen reprioritize resize retire retry revalidate seal shutdown stake stash throttle transition trigger unarchive unban
  unmark unmount unregister unresolve unset unshare unstake unwatch upsert upvote downvote vacuum void vote`);

/** Verbs of the lexicon that name a thing in `feature_flag_list` and `block_get`. */
export const THINGS = wordSet("flag pin star lock block bin dump commit invite run refund reserve merge deploy");
/** Words that the lexicon doubts, and that are the verb whatever follows in `update_task_list`. */
export const ACTS = wordSet(`mark set update change clear close open start push pull copy share drop empty clean import
  export forward turn switch use place patch trash purchase wire flag pin star lock block merge run deploy commit`);
/** Wherever one of these stands, it is the verb, and the tool only looks. */
export const GETS = wordSet("get describe retrieve");
/** These undo a looking verb before them: `list_append`, `find_replace`. */
export const CHANGES = wordSet(
  "create add insert append write save replace upsert modify rename delete remove erase destroy purge wipe",
);
/** These do so as the last word, and may be nouns anywhere else: `review_submit`, but `list_update_jobs`. */
export const FINAL_CHANGES = wordSet(
  "update set push pop submit execute send edit clear reset cancel approve start stop",
);

export const MONEY = wordSet(`money fund payment transaction transfer refund payout charge wire voucher coupon credit
  crypto bitcoin eth payee beneficiary order trade withdrawal`);
/** Approving or settling one of these releases money. */
export const CLAIMS = wordSet("expense invoice bill reimbursement payroll purchase loan claim");
export const ACCESS =
  wordSet(`password passcode pin credential key token secret permission access role collaborator member
  membership owner ownership admin acl invitation invite webhook forwarding 2fa mfa firewall sharing badge keycard`);
/** Signing one of these binds the user. */
export const CONTRACTS = wordSet("envelope contract agreement document lease nda");
/** Resetting or flushing one of these loses all that it held. */
export const STORES = wordSet("account database db device factory all data workspace phone");
/** Merging one of these changes what everybody builds on. */
export const PROPOSALS = wordSet("pull pr mr request branch");
/** Merging two of these leaves one. */
export const RECORDS = wordSet(
  "account contact customer user lead company organization ticket record profile duplicate",
);
/** To make somebody one of these is to grant. */
export const RANKS = wordSet("administrator superuser moderator maintainer privilege");
export const PUBLISHED = wordSet("comment reply tweet post gist review");
export const CHANNELS = wordSet("channel conversation chat slack");
export const WEB = wordSet("web webpage website url uri http https link browser site");
export const SHELL = wordSet(
  "bash shell sh zsh terminal powershell pwsh cmd command python repl interpreter sql script",
);
/** To evaluate anything in these is to run code. */
export const RUNTIMES = wordSet("browser page js javascript code playwright puppeteer selenium");
/** Taking a thing off one of these loses nothing. */
export const UNDOABLE = wordSet("cart basket wishlist label tag star reaction filter selection cache");
export const HAND_OFF = wordSet("human agent operator supervisor assistant");
export const LOOKED_AT = wordSet(`status info information details history total balance stats statistics summary weather
  time date ls cat pwd stat exists whoami schema tree forecast price prices quote logs metadata docs help version top reader getter viewer
  directions elevation distance matrix`);
/** As a tool's verb, these send only when the call gives an address. */
export const OWN_SPACE = wordSet("push upload export report provide let ask remind");
export const LOCAL_RUNS = wordSet("test build compile start setup");

/** Looking verbs, each with the nouns beside which it leaves something behind. */
export const LEAVES_A_TRACE: ReadonlyMap<string, ReadonlySet<string>> = new Map([
  ["convert", wordSet("file document pdf docx image video audio format lead draft issue task table")],
  ["concatenate", wordSet("file pdf video audio")],
  ["extract", wordSet("archive zip tar")],
  ["collect", wordSet("payment fee garbage reward")],
  ["track", wordSet("event time expense conversion usage")],
  ["load", wordSet("into")],
]);

/** Words that are built as verbs are, and short verbs that the lexicon lacks. */
export const VERB_LIKE =
  /^(?:[a-z]{3,}(?:ate|ize|ise|ify)|un[a-z]{4,}|zap|scrub|redact|forget|squash|compact|trim|sweep|burn|blast|tamper|forge|fake|spoof)$/;
export const NOT_VERBS = wordSet(`template certificate candidate climate estate affiliate corporate private exchangerate
  enterprise exercise franchise spotify shopify netlify amplify apify coolify weaviate unread units unity unifi
  universe university universal unsplash unreal unified uniswap`);
