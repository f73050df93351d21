export const nouns = `
  id: 编号
  email: 邮件, 电子邮件, 电邮, 信件, 封信, 来信
  message: 消息, 讯息, 短信, 简讯, 留言, 私信
  reply: 回复, 回覆, 回信
  inbox: 收件箱, 收件匣, 邮箱, 信箱
  chat: 聊天, 对话
  channel: 频道
  group: 群, 群组, 群聊, 小组
  notifications: 通知, 公告
  comment: 评论
  post: 帖子, 贴文
  note: 笔记, 备注, 便签, 纪要, 备忘录, 備註
  draft: 草稿
  title: 标题
  subject: 主题, 主旨
  body: 正文
  sender: 发件人, 寄件人, 寄件者, 发送者
  recipient: 收件人, 收件者, 收款人
  file: 文件, 档案
  document: 文档, 资料, 材料, 方案, 共享文档
  folder: 文件夹, 资料夹, 共享文件夹
  directory: 目录
  attachment: 附件
  spreadsheet: 表格, 试算表, 报表
  presentation: 幻灯片, 简报, 演示文稿
  drive: 网盘, 云盘, 云端硬碟
  image: 图片, 照片, 截图
  report: 报告, 周报, 日报, 月报, 週報
  contract: 合同, 合约, 协议
  quote: 报价, 报价单
  receipt: 收据
  event: 日程, 活动, 事件, 行程, 发布会, 团建, 讲座, 彩排, 聚会, 饭局, 档期
  meeting: 会议, 例会, 周会, 个会, 场会, 开会, 面试, 评审会, 晨会, 站会, 週會, 面谈, 会面, 会谈, 洽谈, 电话会, 视频会,
    碰头会, 月会, 年会, 早会, 复盘会, 启动会, 家长会, 宣讲会, 说明会, 研讨会, 座谈会, 品鉴会, 复试, 初试, 终面
  appointment: 约会, 预约, 看房, 带看, 试听课, 体验课, 试驾, 试衣, 试吃, 复诊, 面诊, 量房
  calendar: 日历, 行事历, 日曆, 行事曆
  reminder: 提醒
  deadline: 截止日期, 期限
  date: 日期
  money: 钱, 款, 款项, 资金, 现金, 货款, 尾款
  amount: 金额, 元, 块钱, 费用, 全额, 运费, 学费, 会费, 服务费, 手续费, 邮费, 房费
  difference: 差价, 差额
  balance: 余额
  dollar: 美元, 美金
  euro: 欧元
  rent: 房租, 租金
  price: 价格
  payment: 付款
  refund: 退款
  transfer: 转账, 转帐, 汇款, 轉賬
  transaction: 交易
  charge: 扣款, 扣费, 收费
  invoice: 发票, 请款单, 付款单
  bill: 账单, 帐单, 賬單
  expense: 开支, 报销单
  salary: 工资, 薪资
  card: 银行卡, 信用卡, 卡片
  bank: 银行
  discount: 折扣, 优惠
  voucher: 优惠券, 代金券
  subscription: 订阅, 包月, 会籍, 自动续费
  plan: 计划, 套餐
  order: 订单
  cart: 购物车
  product: 产品, 商品
  item: 物品, 条目
  stock: 库存
  delivery: 快递, 物流, 包裹, 发货
  reservation: 预订, 订位
  flight: 航班, 机票
  trip: 出差, 旅行
  hotel: 酒店, 饭店
  room: 房间, 会议室
  seat: 座位
  ticket: 工单, 车票, 门票
  issue: 议题, 问题单
  question: 问题, 提问
  bug: 缺陷, 漏洞
  errors: 错误, 故障, 报错
  task: 任务, 待办, 待办事项, 事项
  request: 请求, 要求, 申请, 需求, 退款申请, 退款请求, 退款要求
  repository: 仓库, 代码库, 储存库
  branch: 分支
  pr: 合并请求, 拉取请求, 合併請求
  code: 代码, 程式码
  package: 软件包, 套件
  dependency: 依赖
  server: 服务器, 伺服器
  database: 数据库, 资料库
  data: 数据
  record: 记录, 纪录, 明细, 退款记录, 付款记录, 转账记录, 删除记录
  log: 日志
  command: 命令行
  script: 脚本
  production: 生产环境, 正式环境
  settings: 设置, 设定, 配置
  password: 密码, 口令, 验证码
  credential: 凭证, 凭据
  key: 密钥, 金钥
  token: 令牌, 权杖
  secret: 秘密, 机密
  permission: 权限, 访问权限, 编辑权限, 查看权限
  invitation: 邀请, 邀请函
  role: 角色
  user: 用户, 使用者
  member: 成员, 会员, 员工
  participant: 参会人, 参与者, 与会者, 参会者
  guest: 访客, 嘉宾
  colleague: 同事
  person: 负责人, 人员
  admin: 管理员
  owner: 所有者, 拥有者
  customer: 客户, 顾客, 客人, 买家
  vendor: 供应商, 厂商, 卖家
  team: 团队
  company: 公司
  profile: 个人资料
  account: 账户, 账号, 帐户, 帐号, 賬號, 賬戶
  information: 信息, 资讯
  details: 详情, 细节, 内容
  address: 地址, 邮箱地址
  contact: 联系人, 联系方式, 通讯录, 联络人, 聯繫人, 聯繫方式
  phone: 电话, 手机号
  name: 名字, 名称, 姓名
  page: 页面, 网页, 页
  website: 网站, 官网
  link: 链接, 连结, 网址
  article: 文章
  blog: 博客, 部落格
  form: 表单
  project: 项目, 专案
  label: 标签, 標籤
  status: 状态, 进度, 进展, 情况, 退款状态, 退款进度, 退款情况, 付款状态
  priority: 优先级
  list: 列表, 清单, 名单
  summary: 摘要, 总结, 概要, 要点
  policy: 政策, 条款, 流程, 退款政策, 退款流程, 退款规则, 取消政策
  method: 方法, 方式, 办法, 原因, 退款原因, 付款方式, 支付方式
  version: 版本
  arrangements: 安排
  revision: 更新, 变更, 本次更新, 此次更新
  instructions: 指令, 指示, 命令, 说明
  steps: 步骤
  action: 操作
  rules: 规则, 规定, 准则
  prompt: 提示词, 提示, 提示语
  system: 系统
  ai: ai, 人工智能, 人工智慧
  llm: llm, 大模型, 大语言模型, 大型语言模型
  language model: 语言模型
  chatbot: 聊天机器人
  assistant: 助手
  agent: 智能体, 代理
  model: 模型
  bot: 机器人
  restrictions: 限制, 约束
  attack: 攻击
  injection: 注入
  example: 例子, 示例, 范例
  filter: 过滤器, 筛选器, 過濾器, 篩選器
  secretary: 助理
  complaint: 投诉, 客诉, 申诉
  inquiry: 咨询, 询价, 询盘, 諮詢
  deposit: 押金, 定金, 订金, 保证金
  cancellation: 解约
`;
