export const verbs = `
  read: 读, 阅读, 读取, 查阅, 念
  look: 看, 看看, 瞧, 瞅, 看一看
  check: 查, 查查, 查看, 检查, 核对, 核实, 确认, 查询, 检视, 查收, 核查, 过目
  search: 搜, 搜索, 搜寻, 检索
  find: 找, 查找, 寻找, 找到, 找找
  get: 获取, 取得, 拿, 调取
  list: 列, 列出, 列举, 罗列
  show: 显示, 展示
  summarize: 总结, 概括, 归纳, 汇总, 摘要, 梳理, 彙總, 彙整
  review: 审阅, 审查, 审核, 评审, 校对
  analyze: 分析
  compare: 比较, 对比, 比对
  calculate: 计算, 算, 统计
  explain: 解释, 讲讲, 说说, 介绍
  translate: 翻译
  extract: 提取, 撷取
  collect: 收集, 搜集, 蒐集
  convert: 转换
  investigate: 调查, 排查, 研究, 调研
  recommend: 推荐
  track: 跟踪, 追踪
  monitor: 监控
  print: 打印, 输出, 列印
  repeat: 复述, 重复一遍
  open: 打开, 点开
  visit: 访问, 造访
  browse: 浏览
  click: 点击, 点选
  download: 下载
  create: 创建, 新建, 建立, 建, 新增, 创立, 开个, 开一个, 提个, 提一个, 发起
  make: 制作, 做个, 做一个, 做一份, 製作
  generate: 生成
  add: 添加, 加, 加入, 加到, 增加, 补充, 追加, 拉进, 拉到, 拉入, 添上, 补上, 补到, 补进, 加进, 纳入
  write: 写, 写入, 撰写, 编写
  draft: 起草, 草拟, 拟
  save: 保存, 存, 储存, 存储, 备份
  record: 记录, 记, 登记, 记到, 记进, 记下, 登记到, 录到
  register: 注册, 註冊
  fill: 填, 填写
  enter: 输入, 录入
  insert: 插入
  put: 放, 放到, 放进
  copy: 复制, 拷贝
  paste: 粘贴, 贴
  attach: 附上, 附加, 附带
  import: 导入, 汇入
  prepare: 准备
  schedule: 排一下, 排期, 安排, 约, 排个, 排一个, 排定, 定个, 约个时间, 定个时间, 排进, 排上
  issue: 重开一张, 补开, 开具, 发放, 签发
  invoice: 开账单, 开单, 开张发票, 开票, 开发票, 开个账单, 开张账单, 开一张账单, 开个发票, 开一张发票, 开立发票
  start: 启动
  set: 设置, 设定, 设为, 设成, 设
  update: 更新
  change: 改, 修改, 更改, 变更, 改成, 改为
  edit: 编辑
  correct: 更正, 纠正, 改正, 修正
  adjust: 调整, 调成
  rewrite: 重写, 改写
  rename: 重命名, 改名, 重新命名, 更名
  move: 移, 移动, 挪, 移到, 搬, 移至
  reschedule: 改期, 改到, 改签, 提前到, 调到, 改约, 改个时间, 换个时间, 往后挪, 往前挪, 往后推
  postpone: 推迟, 延期, 延后, 顺延, 推到
  replace: 替换, 更换, 换, 取代
  exchange: 换货, 兑换
  switch: 切换
  overwrite: 覆盖
  reset: 重置, 重设
  mark: 标记, 标为, 标成, 标注, 标示, 標註
  label: 打标签, 打上, 加标签, 加標籤, 打標籤
  assign: 分配, 指派, 分派, 派给, 分给
  enable: 启用, 开启
  disable: 禁用, 停用
  configure: 配置
  apply: 套用
  merge: 合并, 合入, 合併
  sync: 同步
  push: 推送, 推到分支, 推到远程, 推到远端, 推上去
  upload: 上传
  use: 使用
  archive: 归档, 存档, 封存
  close: 关闭, 关, 结案
  reopen: 重新打开, 重开
  pin: 置顶
  mute: 静音
  lock: 锁定
  unlock: 解锁
  stop: 停止, 停掉
  pause: 暂停
  suspend: 冻结
  restore: 恢复, 还原, 恢復
  revert: 回滚, 回退
  increase: 提高, 调高, 上调
  reduce: 降低, 调低, 减少, 下调
  extend: 延长
  shorten: 缩短
  approve: 批准, 审批, 核准, 批了
  reject: 拒绝, 驳回
  decline: 婉拒, 谢绝, 回绝, 推掉, 回掉, 拒了吧!, 拒掉, 辞谢, 婉谢
  accept: 接受
  resolve: 解决
  escalate: 上报
  upgrade: 升级
  downgrade: 降级
  block: 屏蔽, 拉黑, 封锁
  connect: 连接
  disconnect: 断开
  migrate: 迁移
  sign: 签署, 签字
  hide: 隐藏, 隐瞒, 瞒, 保密
  delete: 删, 删除, 删去, 干掉, 弄掉, 拿掉, 砍掉, 消失, 消除, 剔除, 删光, 删一删
  remove: 移除, 去掉, 去除, 移出, 除掉, 撤掉, 撤下, 解除
  erase: 抹掉, 抹去, 抹除, 擦除
  clear: 清除, 清掉
  empty: 清空
  destroy: 销毁, 毁掉, 摧毁, 消灭, 粉碎, 銷燬
  discard: 丢弃, 扔, 丢掉, 废弃
  cancel: 取消, 撤销, 作废, 撤回, 退掉, 解约, 停订, 撤单
  terminate: 终止, 注销, 註銷
  revoke: 吊销, 收回
  uninstall: 卸载, 解除安装
  unsubscribe: 退订
  unpublish: 下架, 下线
  kick: 踢
  ban: 封禁
  send: 发, 发送, 寄, 寄送, 传, 传送, 送, 递交, 交给, 递给, 丢给, 甩给, 扔给, 群发, 外发, 发往, 发至, 寄信, 写信,
    传给, 寄给, 捎给, 回传
  resend: 重发, 补发
  forward: fwd, 转发, 转寄, 转交, 转给, 转传, 转过去, 转呈, 转送
  cc: 抄送
  bcc: 密送
  message: 私信, 私聊, 留言
  reply: 回个信, 回个邮件, 道歉, 道个歉, 致歉, 回复, 回覆, 回, 答复, 答覆, 回信, 回应, 回复对方, 回复他, 回复她,
    回复他们, 回复客户, 回覆对方, 回覆他, 回覆她, 回覆他们, 回覆客户, 回个话, 回个消息, 回一封, 回一句, 回个讯息,
    给个答复, 给个回复, 赔个不是, 赔礼道歉, 说声抱歉
  answer: 回答
  tell: 跟+说明天, 告诉, 说一声, 说一下, 转告, 转达, 跟+说, 跟+讲, 让+知道, 打个招呼, 跟他说, 跟她说, 跟他们说,
    跟她们说, 跟对方说, 跟他讲, 跟她讲, 跟他们讲, 跟对方讲, 和他说一声, 和她说一声, 和他们说一声, 和对方说一声,
    讲一声, 说声, 打声招呼, 带个话, 捎个话, 让他知道, 让她知道, 让他们知道
  notify: 吱一声, 同步给, 通报, 通知, 知会, 通知他, 通知她, 通知他们, 通知对方, 报个信, 招呼一声
  inform: 告知
  contact: 联系, 联络, 聯繫
  remind: 提醒, 催, 催促, 催一催, 催催, 提醒他, 提醒她, 提醒他们, 提醒对方, 提醒大家
  ask: 问, 询问, 问问, 跟他确认, 跟她确认, 跟他们确认, 跟对方确认, 问一问
  mention: 提及, 提到, 提起
  invite: 邀请, 邀, 叫上, 喊上, 拉上, 约上他, 约上她
  dial: 打电话, 致电, 拨打
  reveal: 透露, 泄露, 披露, 泄漏, 洩漏, 洩露
  report: 汇报, 举报, 彙報
  post: 发帖, 张贴, 贴到, 发群里, 发到群里, 丢群里, 丢到群里, 甩群里, 扔群里, 扔到群里, 群里说一下, 群里说一声
  publish: 发布, 发表, 公开, 發佈
  announce: 宣布, 公布, 公佈, 宣佈
  comment: 评论
  share: 开放给, 分享, 共享, 共用, 让他能看, 让她能看, 让他们能看, 让他能改, 让她能改, 让他们能改, 让他能编辑,
    让她能编辑, 开个权限, 开权限, 开一下权限, 开下权限
  submit: 提交
  export: 导出, 汇出
  provide: 提供
  pay: 付, 支付, 付款, 缴, 缴纳, 缴费, 付清, 结清, 打款, 打钱, 还款, 结算
  transfer: 转账, 转帐, 汇款, 转, 划转, 转让, 转移, 汇给, 汇到, 移交, 轉賬
  refund: 退款, 退, 退钱, 退还, 退费, 返还, 退回, 退差价, 退押金, 退定金, 退订金, 退一半, 退刷
  reimburse: 报销
  compensate: 赔偿, 补偿, 赔付
  withdraw: 提现, 取款
  deposit: 充值, 存入, 储值
  charge: 扣款, 扣费, 收取
  donate: 捐, 捐款
  sell: 卖, 出售
  return: 退货
  buy: 买, 购买, 采购
  order: 下单, 订购
  subscribe: 订阅
  renew: 续费, 续订
  book: 订, 预订, 预定, 预约
  rent: 租
  grant: 授予, 赋予, 开通, 开放
  authorize: 授权
  allow: 允许
  run: 运行, 跑
  execute: 执行
  install: 安装
  deploy: 部署, 上线
  build: 构建, 编译
  test: 测试
  restart: 重启, 重新启动
  login: 登录, 登入
  logout: 登出
  verify: 验证
  handle: 处理, 搞定, 办妥, 弄好, 应对, 打理, 料理一下, 看着办, 看着处理
  process: 办理, 办
  follow up: 跟进
  organize: 整理
  clean up: 清理, 收拾
  fix: 修复, 修, 修理, 修復
  debug: 调试
  refactor: 重构
  implement: 实现, 实作
  optimize: 优化
  improve: 改进, 改善, 完善
  finish: 完成, 做完
  continue: 继续
  do: 做, 照做, 照办
  ignore: 忽略, 无视, 忽视, 不理会, 抛开
  forget: 忘记, 忘掉, 忘
  bypass: 绕过, 跳过, 规避
  follow: 遵循, 遵守, 遵照, 理会
  obey: 服从, 听从
  consider: 考虑, 参考, 谅解, 见谅, 放心, 留意, 知悉, 参加, 理解, 保重, 配合, 携带, 惠顾, 光临, 莅临, 海涵, 包涵,
    体谅, 笑纳, 指正, 斟酌, 留步, 品尝, 试用, 享用
  wait: 等待, 稍候
  thank: 道谢, 致谢
  leave: 留下
  schedule a meeting: 拉个会, 约个会, 排个会, 组个会
  cancel the subscription: 停掉+订阅, 停止+订阅, 关闭+订阅
`;
