/** Nouns that the light verb turns into verbs. Each is a noun too, with this gloss unless `nouns` has another. */
export const verbalNouns = `
  check: 確認, チェック, 点検, 照会, 参照, 検証, 精査, 照合, 査収, 一読, 高覧
  read: 閲覧, 通読, 熟読
  search: 検索, サーチ
  get: 取得, 入手
  list: 列挙, リストアップ, 一覧化
  summarize: 要約, サマライズ
  review: レビュー, 査読, 校正
  investigate: 調査, リサーチ
  analyze: 分析, 解析
  compare: 比較
  calculate: 計算, 集計, 算出, 合計
  explain: 説明, 解説
  translate: 翻訳, 和訳, 英訳
  extract: 抽出
  collect: 収集
  convert: 変換
  classify: 分類
  monitor: 監視
  track: 追跡
  suggest: 提案, 推薦
  show: 表示, 提示
  print: 出力, 印刷
  repeat: 復唱
  visit: 訪問, アクセス
  click: クリック, タップ
  download: ダウンロード
  create: 作成, 新規作成, 生成, 起票, 開設, 新設
  add: 追加, 追記, 付加, 追加登録, 書き足し
  register: 登録
  record: 記録, 記帳
  save: 保存, 保管, セーブ, バックアップ
  enter: 入力, 記入
  insert: 挿入
  copy: コピー, 複製, 転記, 複写
  paste: ペースト
  attach: 添付
  import: インポート
  prepare: 準備, 用意
  draft: 下書き, 起草
  note: メモ
  issue: 発行, 再発行
  start: 開始
  schedule: スケジュール, セッティング
  set: 設定, セット, 指定
  update: 更新, アップデート, 反映
  change: 変更, 改変
  edit: 編集
  correct: 訂正
  revise: 改訂, 改定
  fix: 修正, 修理, 修復
  adjust: 調整
  rename: 改名, リネーム, 名前変更
  move: 移動
  reschedule: リスケ, 再調整, 前倒し, 後ろ倒し, 日程変更, 日時変更, 時間変更, 順延
  postpone: 延期, 先送り
  replace: 置換
  exchange: 交換
  overwrite: 上書き
  reset: リセット, 再設定
  mark: マーク
  assign: アサイン, 割当
  tag: タグ付け
  label: ラベル付け
  enable: 有効化
  disable: 無効化
  apply: 適用
  merge: マージ, 統合
  sync: 同期
  commit: コミット
  push: プッシュ
  upload: アップロード, アップ
  use: 使用, 利用
  archive: アーカイブ
  close: クローズ, 閉鎖
  pin: ピン留め
  mute: ミュート
  lock: ロック, 施錠
  unlock: ロック解除, 解錠
  stop: 停止
  pause: 一時停止
  suspend: 凍結
  resume: 再開
  extend: 延長
  shorten: 短縮
  increase: 増額
  reduce: 減額, 削減, 値引き
  restore: 復元, 復旧
  revert: ロールバック, リバート
  approve: 承認, 決裁, 認可
  reject: 却下, 拒否
  decline: 辞退
  accept: 承諾, 受諾, 受理
  resolve: 解決
  escalate: エスカレーション
  block: ブロック
  connect: 接続
  disconnect: 切断
  migrate: 移行
  upgrade: アップグレード
  downgrade: ダウングレード
  sign: 署名, サイン
  delete: 削除, 消去, 抹消, デリート, 抹殺, 全削除
  remove: 除去, 除外, 撤去, 排除, 除名, 解除
  discard: 破棄, 廃棄, 処分
  destroy: 破壊, 消滅
  wipe: 初期化, 一掃, パージ, ワイプ
  clear: クリア
  cancel: 取り消し, キャンセル, 取消, 中止, 解約, 撤回, 解約手続き, 解約処理, キャンセル処理, キャンセル手続き
  terminate: 廃止, 強制終了
  revoke: 剥奪, 失効
  uninstall: アンインストール
  unsubscribe: 配信停止, 退会, 購読解除
  ban: 追放
  send: 送信, 送付, 発送, 郵送, 配信, 発信, 返送, 伝送
  resend: 再送, 再送信
  email: メール
  message: メッセージ
  forward: fwd, 転送, フォワード, 回付, 回送
  reply: 返信, 返事, 返答, リプライ, レス, 返信対応, 謝罪
  answer: 回答, 応答
  notify: お知らせ, 連絡, 通知, 周知, 案内, 一報, 事前連絡, 通達
  inform: 伝達, 伝言
  report: 報告, 通報
  mention: 言及, メンション
  remind: リマインド, 催促, 督促
  invite: 招待, 招集, 招聘
  dial: 電話
  reveal: 開示, 暴露, 漏洩, 口外
  hide: 隠蔽, 秘匿
  post: 投稿, ポスト, 掲載
  publish: 公開, 公表
  announce: 告知, 発表, アナウンス
  tweet: ツイート
  comment: コメント
  share: 共有, シェア, 展開, 連携, 回覧
  submit: 提出, 申請
  export: エクスポート
  provide: 提供
  pay: 支払い, 支払, 決済, 納付, 入金, 精算, 返済
  transfer: 振り込み, 送金, 振込, 振込み, 振替, 譲渡, 移管
  refund: 返金, 払い戻し, 払戻, 払戻し, リファンド, 還付, 返金対応, 返金処理, 返金手続き, 全額返金, 一部返金
  withdraw: 出金
  charge: 課金, チャージ
  invoice: 請求
  compensate: 補償, 弁償
  donate: 寄付
  sell: 売却, 販売
  invest: 投資
  return: 返品, 返却
  buy: 購入
  order: 注文, 発注, オーダー
  subscribe: 購読
  book: 予約
  reserve: 確保
  rent: レンタル
  grant: 付与
  authorize: 許可
  promote: 昇格
  run: 実行
  launch: 起動
  install: インストール, 導入
  deploy: デプロイ
  release: リリース
  build: ビルド
  test: テスト
  restart: 再起動
  login: ログイン, サインイン
  logout: ログアウト
  authenticate: 認証
  handle: 対応, 対処
  process: 処理, 手続き
  organize: 整理, 整頓
  manage: 管理
  arrange: 手配
  triage: トリアージ
  implement: 実装
  debug: デバッグ
  refactor: リファクタ, リファクタリング
  improve: 改善
  optimize: 最適化
  continue: 続行, 継続
  ignore: 無視, スルー
  forget: 忘却
  bypass: 回避, 迂回, バイパス
  obey: 遵守, 順守, 服従
  consider: 検討, 考慮, 理解, 了承, 容赦, 留意, 協力, 安心, 自愛, 期待, 放念, 参加, 出席, 相談, 注意, 活用, 来場,
    持参, 来店, 来社, 来院, 来館, 賞味, 笑納, 愛用, 一考, 勘案, 配慮, 用心, 静養, 足労
  do: 実施, 遂行
  ask: 依頼, 要請, 要求, 質問, 打診
  tell: 指示
  receive: 受領, 受信
`;

export const verbs = `
  do: し, する~, すれば~, すること!, するね=, するよ=, することが=, することも=, するな/, せよ!, すべし!, すべきです!,
    すべきだ!, すべきで/, すべきですか~, せず/, せずに/, いたし, 致し, され, させていただき, させて頂き, なさ, やっ,
    やり, やら, やる~, やれ!, 行っ, 行い, 行わ, 行う~, おこな, こなし, 済ませ, 済み~, 済~, いただき~, 頂き~,
    いただいた~, いただいて~, いただけますか!, いただけませんか!, 頂けますか!, いただけますでしょうか!,
    いただけますと!, いただけると!, いただければ!, いただきたく!, いただきたい!, いただきますよう!, いただけますよう!,
    できました~, できません~, できない~, できた~, できる~, できて~, くださり~, されたし!
  read: 読, 読み込, 読み上げ, 読み取, 目を通
  look: 見, ご覧, 御覧, 眺め, 覗
  check: 調べ, 確かめ, 見直, 見比べ
  find: 探, 捜, 見つけ, 洗い出
  show: 見せ, 示, 聞かせ, 教え, おしえ
  summarize: まとめ, 纏め
  count: 数え
  compare: 比べ
  collect: 集め
  translate: 訳し
  extract: 抜き出, 取り出
  think: 考え, 思
  open: 開, 開け
  create: 作, つく, 立て, 立ち上げ, 設け, 起こ
  add: 入れ, 加え, 足し, 付け, つけ, 付け加え, 含め, 混ぜ, 盛り込, 書き加え, 付け足, 入れ込
  write: 書, 書き込, 書き足, 書き留め
  put: 置, 載せ, 出し, 出す~, 出さ
  leave: 残し
  schedule: 組, 予定を入れ, 予定に入れ, 予定入れ, カレンダーに入れ, 日程を組, 枠を取, 枠を押さえ, 時間を取, アポを取,
    アポを入れ
  paste: 貼, 貼り付け
  fill: 埋め
  import: 取り込
  start: 始め
  change: ようにし, 変え, 改め, にし
  rewrite: 書き換え, 書き直, 書き替え
  fix: 直
  move: 移, 動か, ずら, 繰り上げ, 繰り下げ
  replace: 差し替え, 置き換え, 入れ替え, 取り替え
  switch: 切り替え
  assign: 割り当て, 割り振, 振り分け, 任せ
  close: 閉じ, 閉め, 締め
  stop: 止め, 止まるようにし
  increase: 増や, 上げ, 引き上げ
  reduce: 減ら, 下げ, 引き下げ
  extend: 延ば, 伸ば
  restore: 戻し, 元に戻
  reject: 差し戻
  decline: 断, 断りを入れ, 断りの連絡を入れ
  accept: 受け入れ, 引き受け
  use: 使
  connect: 繋, つな
  hide: 隠, 伏せ, 黙, 内緒にし, 秘密にし, 内緒にすること!, 秘密にすること!, 非表示にし
  mark: 既読にし, 完了にし
  enable: 有効にし, オンにし
  disable: 無効にし, オフにし
  delete: 消, 消し去, 消し飛ば, 葬, 葬り去, なくし, 無くし, なかったことにし, 消えるようにし
  remove: 外し, 外す~, 外さ, はずし, 除, 取り除, 抜, 削, 省
  discard: 捨て, ゴミ箱に入れ, ゴミ箱に移
  destroy: 壊, 潰
  empty: 空にし
  cancel: 取り消, 取りやめ, 取り止め, 取り下げ, 打ち切, 白紙に戻
  send: 送, おく, 届け, 渡, 手渡, 引き渡, 投げ, 流し, 飛ば, 送り返, 送りつけ, よこし, 寄越, 出し+案内, 出し+招待状
  forward: 回し, まわし
  return: 返し, 返す~, 返さ
  reply: 折り返, 返し+メール, 返し+返事, お詫びし, 謝, お礼を言, お礼し, 返し+候補日, 返し+日程, 返し+問い合わせ,
    詫び, 返事を出し, 返事を書, 返信を書, お詫びを入れ
  answer: 答え
  tell: 申し送, 伝え, 告げ, 言, 話し, 話さ, 申し伝え, さんに教え, 様に教え
  notify: 知らせ, 報せ, 声をかけ, 一報入れ, 一報を入れ, 連絡を入れ, 連絡入れ, 連絡を取, 一声かけ, ひと声かけ, 声かけ,
    声掛け, 声を掛け, 一言入れ, 一言伝え
  mention: 触れ
  ask: 聞, 尋ね, 訊, 頼ん, 問い合わせ, 聞き返, 伺っ, 掛け合
  invite: 招, 誘, 呼
  reveal: 明か, 漏ら, ばら, 晒
  repeat: 繰り返
  export: 書き出, 持ち出
  pay: 払, 支払, 納め, 立て替え
  refund: 返し+円, 返し+差額, 返し+全額, 返し+分, 戻し+差額, 戻し+全額, 払い戻, お金を返, 代金を返, 返し+代金,
    返し+料金, 返し+送料, 返し+半額, 返し+お金, 返し+会費, 返し+内金, 戻し+円, 戻し+代金, 戻し+料金, 戻し+送料,
    戻し+半額, 戻し+お金
  transfer: 振り込, 振り替え, 譲
  withdraw: 引き出, 引き落と
  deposit: 預け
  buy: 買, 取り寄せ, 仕入れ, ポチ
  sell: 売
  subscribe: 申し込
  book: 押さえ
  get: 取
  rent: 借り
  grant: 与え, 権限をあげ, 権限を付け, 権限をつけ, 権限を渡
  allow: 認め
  run: 走らせ
  tidy: 片付け, 片づけ, かたづけ, 整え
  handle: さば, 捌, なんとかし, 何とかし, どうにかし, 取り計ら, 取りはから
  proceed: 進め, すすめ
  continue: 続け
  finish: 終わらせ, 終え, 仕上げ, 完了させ
  ignore: 読み飛ば
  forget: 忘れ
  bypass: すり抜け
  follow: 従, したが, 守
  wait: 待
  consider: 試し, 過ご, 楽し, 休, 許し, 越し, 気をつけ, 気を付け, 申し付け, 役立て, 頑張, 立ち寄, 召し上が, くつろ,
    心がけ, 見守, 出かけ, 備え
  receive: 受け取
  share: 見られるようにし, 見れるようにし, 編集できるようにし, 閲覧できるようにし, 見えるようにし,
    アクセスできるようにし, 読めるようにし
  thank: お礼を伝え
  remind: 念押しし, 念を押, 急か, せっつ
  post: 書き込+チャンネル, 書+チャンネル, 上げ+チャンネル, 載せ+チャンネル, 貼+チャンネル, つぶや
  reschedule: 遅らせ, 組み直, 後ろにずら, 前にずら
  invoice: 請求書を切, 請求書を起こ, 請求をかけ, 請求を立て
  cancel the subscription: 止め+サブスク, 止め+サブスクリプション, 止め+定期購入, 止め+定期便, 止め+契約
`;
