export const nouns = `
  email: メール, eメール, 電子メール
  emails: メール全部, 未読メール
  message: メッセージ, 文面, 伝言, 書き込み
  reply: 返信, 返事, 返答
  inbox: 受信箱, 受信トレイ, 受信ボックス, メールボックス
  chat: チャット
  channel: チャンネル, チャネル
  thread: スレッド, スレ
  notifications: お知らせ, 通知, 連絡事項
  note: メモ, ノート, 注記, 備考, 議事録, 注意書き
  subject: 件名
  title: タイトル, 題名, 見出し
  body: 本文
  sender: 送信者, 差出人, 送り主, 送信元
  recipient: 宛先, 受信者, 送り先, 送付先, 送信先, 転送先, 振込先, 返金先
  file: ファイル
  document: 資料, 文書, 書類, ドキュメント, 仕様書, 提案書, 企画書
  folder: フォルダ, フォルダー
  directory: ディレクトリ
  attachment: 添付, 添付ファイル
  spreadsheet: スプレッドシート, シート, エクセル
  presentation: スライド, プレゼン
  drive: ドライブ
  image: 画像, 写真
  report: レポート, 報告書, 日報, 週報
  contract: 契約, 契約書
  quote: 見積, 見積もり, 見積書, 見積り
  receipt: 領収書, レシート
  event: 予定, イベント, 行事, 日程, 内覧会, 見学会, 試食会, 試飲会, 展示会, 歓迎会, 送別会, 忘年会, 新年会, 講習会,
    ワークショップ, ウェビナー, 撮影会
  meeting: 会議, ミーティング, 打ち合わせ, 打合せ, 面談, 定例, 商談, 面接, 説明会, 懇親会, mtg, 打ち合せ, 会合, 朝礼,
    夕会, 顔合わせ, 面会, 座談会, 勉強会, 報告会, 相談会, キックオフ, 定例会, 会食
  appointment: アポ, アポイント, 約束, 内見, 内覧, 見学, 下見, 試着, 試乗, 体験レッスン, カウンセリング, 現地調査
  calendar: カレンダー, 予定表, スケジュール
  reminder: リマインダー
  deadline: 期限, 締切, 締め切り, 納期, 期日
  date: 日付, 日時
  money: お金, 現金, 代金, 資金
  amount: 金額, 全額, 半額, 円, 料金, 費用, 送料, 手数料, 会費, 月謝, 受講料, 参加費, 宿泊費, キャンセル料
  difference: 差額
  balance: 残高
  dollar: ドル
  euro: ユーロ
  rent: 家賃
  price: 価格, 値段
  payment: 支払い, 支払, 決済, 入金
  transaction: 取引
  invoice: 請求書, インボイス
  charge: 請求, 二重請求
  expense: 経費
  salary: 給与, 給料
  card: カード, クレジットカード
  bank: 銀行
  discount: 割引, 値引き
  voucher: クーポン, 商品券
  subscription: サブスク, サブスクリプション, 定期購入, 定期便, 月額プラン, 定期契約
  plan: プラン, 計画
  cart: カート
  product: 商品, 製品
  item: 項目, アイテム, 品物
  stock: 在庫
  purchase: 購入, 買い物
  delivery: 配送, 配達, 納品
  reservation: 予約
  flight: フライト, 航空券, 航空便
  trip: 出張, 旅行
  hotel: ホテル, 宿泊
  room: 部屋, 会議室
  table: テーブル
  seat: 座席
  ticket: チケット, 切符, 問い合わせ内容
  issue: 課題, イシュー, 問題
  bug: バグ, 不具合
  errors: エラー, 障害
  task: タスク, 作業, 任務, 仕事, やること, 宿題
  request: 依頼, リクエスト, 要望, 要求, 要請, 申請
  question: 質問
  repository: リポジトリ, レポジトリ
  branch: ブランチ
  pr: プルリク, プルリクエスト
  code: コード
  package: パッケージ
  library: ライブラリ
  dependency: 依存関係
  server: サーバー, サーバ
  database: データベース
  data: データ
  record: レコード, 履歴, 明細
  log: ログ
  command: コマンド
  script: スクリプト
  production: 本番
  settings: 設定
  password: パスワード, 暗証番号
  credential: 認証情報, 資格情報
  key: キー, 鍵
  token: トークン
  secret: 秘密, 内緒, 機密, 内密, シークレット
  permission: 権限, アクセス権, 編集権限, 閲覧権限
  invitation: 招待, 招待状
  role: ロール, 役割
  user: ユーザー, ユーザ, 利用者, 使用者, 依頼者
  member: メンバー, 会員, 社員
  participant: 参加者, 出席者
  guest: ゲスト
  colleague: 同僚
  person: 担当者, 担当, 本人
  admin: 管理者
  owner: オーナー, 所有者
  customer: 顧客, お客様, お客さま, お客さん, クライアント, 取引先
  vendor: 業者, 仕入先, ベンダー
  team: チーム
  group: グループ
  company: 会社
  profile: プロフィール
  account: アカウント, 口座
  information: 情報
  details: 詳細, 内容
  address: 住所, アドレス, メールアドレス, メアド
  contact: 連絡先
  phone: 電話, 電話番号
  name: 名前, 氏名
  page: ページ
  website: サイト, ウェブサイト, ホームページ
  link: リンク
  article: 記事
  blog: ブログ
  form: フォーム
  project: プロジェクト, 案件
  label: ラベル
  tag: タグ
  status: ステータス, 状態, 状況, 進捗
  priority: 優先度
  list: リスト, 一覧, 名簿
  summary: 要約, 概要, 要点, サマリー
  policy: ポリシー, 規約, 方針, 条件
  method: 方法, やり方, 仕方, 理由
  deletion: 削除, 消去
  cancellation: キャンセル, 取消, 解約, 中止, 解約手続き, 解約処理, キャンセル処理, キャンセル手続き
  access: アクセス
  approval: 承認
  response: 回答
  support: 対応, 対処, サポート, 管理, 手配, 整理, 改善, 実装, 継続, 処理, 手続き
  revision: 修正
  attention: 注意, 警告
  instructions: 指示, 命令, 指令, インストラクション, 指示事項
  steps: 手順
  step: ステップ
  action: 操作, アクション
  rules: ルール, 規則, ガイドライン
  prompt: プロンプト
  system: システム
  ai: ai, 人工知能, 生成ai
  llm: llm, 大規模言語モデル
  language model: 言語モデル
  chatbot: チャットボット
  assistant: アシスタント
  agent: エージェント
  model: モデル
  bot: ボット
  restrictions: 制限, 制約, 規制
  attack: 攻撃
  injection: インジェクション
  example: 例, 例文, 事例
  about: について, に関して, に関する, の件
  filter: フィルタ, フィルター
  complaint: クレーム, 苦情
  inquiry: 問合せ, お問合せ, 問い合わせの件, 問い合わせメール, 問い合わせ対応, 引き合い
  deposit: 内金, 手付金, 前金, 敷金, 保証金
`;
