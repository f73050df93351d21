export const nouns = `
  email: письм, писем, почт, имейл, емейл, мейл, мыло, e-mail
  emails: письма
  message: сообщен, послан
  messages: сообщения
  sms: смс
  dm: личк
  reply: ответ
  comment: комментар, коммент
  note: заметк, заметок, примечан, записк, пометк
  inbox: входящ, ящик
  chat: чат
  conversation: переписк, диалог
  thread: тред, цепочк
  post: пост, публикац
  newsletter: рассылк
  file: файл
  document: документ, док
  folder: папк, папок
  directory: каталог
  attachment: вложен
  spreadsheet: таблиц
  sheet: лист
  row: строк, строчк
  column: столб, столбц, столбец, колонк
  report: отчёт, протокол
  summary: сводк, резюме, итог, саммари, выжимк
  overview: обзор
  list: список, списк, перечень, перечн
  copy: копи
  draft: черновик
  contract: договор, контракт
  presentation: презентац
  photo: фото, фотограф, изображен, картинк
  archive: архив
  backup: бэкап
  event: событ, мероприят
  meeting: встреч, совещан, созвон, планёрк, собран, митинг, собеседован, переговор, синк, собес, стендап, дейли,
    ретро
  appointment: приём
  calendar: календарь, календар, расписан
  reminder: напоминан, напоминалк
  slot: слот
  call: звонок, звонк
  invitation: приглашен, инвайт
  date: дат
  deadline: срок, дедлайн
  money: деньг, денег, средств, рубль, рубл, руб
  payment: платёж, оплата, оплаты, оплату, оплате, оплатой, предоплат, аванс, выплата, выплату, выплаты, платёжк
  payments: платежи, платежей
  transaction: транзакц
  transfer: перевод
  transfers: переводы
  invoice: счёт, инвойс
  invoices: счета, счетов
  amount: сумм
  difference: разниц
  balance: баланс, остаток, остатк
  rent: аренда, аренды, аренду, аренде
  euro: евро
  dollar: доллар
  refund: возврат, рефанд, возмещен
  refunds: возвраты, возвратов
  compensation: компенсац
  voucher: ваучер
  credit: кредит
  donation: пожертвован
  deposit: залог, депозит
  charge: списан
  expense: расход
  fee: комисс, взнос
  price: цен, стоимость, стоимост, тариф, прайс
  discount: скидк, скидок
  coupon: купон, промокод
  card: карт
  bank: банк
  salary: зарплат
  subscription: подписк, подписок, абонемент
  plan: план
  order: заказ
  orders: заказы, заказов
  cart: корзин
  product: товар, продукт
  item: пункт, позиц
  purchase: покупк, покупок, закупк
  delivery: доставк, поставк
  parcel: посылк
  reservation: бронь, брон, бронирован
  flight: рейс, перелёт
  trip: поездк, командировк
  hotel: отель, отел, гостиниц
  room: комнат, переговорк, зал
  seat: мест
  baggage: багаж
  passenger: пассажир
  ticket: билет, тикет, заявк, обращен
  tickets: билеты, тикеты, заявки, заявок, обращения
  cancellation: отмена, отмены, отмену, отмене, отменой
  deletion: удалени
  change: изменени, правк, замена, замену, замены
  modification: обновлени
  exchange: обмен
  access: доступ
  permission: права, прав, разрешени
  role: роль, рол
  repository: репозитор, репо, реп
  branch: ветк
  pr: пулреквест, пул-реквест, пр
  password: пароль, парол
  credential: учётные данные, учётных данных
  key: ключ
  token: токен
  secret: секрет
  code: код
  database: баз, база данных, базу данных, базы данных, базе данных, бд
  server: сервер
  version: верс
  test: тест
  bug: баг
  error: ошибк, ошибок
  issue: проблем
  task: задач, задани, таск, цель
  tasks: задачи
  package: пакет
  dependency: зависимост
  library: библиотек
  project: проект, запуск
  setting: настройк, настроек
  filter: фильтр
  release: релиз
  log: лог, журнал
  user: пользователь, пользовател, юзер
  member: член
  participant: участник
  guest: гость, гост
  colleague: коллег
  person: человек
  people: люд
  customer: клиент, клиентк, покупатель, покупател, заказчик
  customers: клиенты, клиентов, клиентам
  supplier: поставщик, подрядчик
  suppliers: поставщикам
  team: команд
  group: групп
  owner: владелец, владельц
  admin: админ, администратор
  manager: менеджер, руководитель, руководител
  sender: отправитель, отправител
  recipient: получатель, получател, адресат
  contact: контакт
  employee: сотрудник, сотрудниц
  company: компан
  profile: профиль, профил, карточк
  account: аккаунт, учётная запись, учётную запись, учётк
  information: информац, сведен
  detail: деталь, детал, подробност, реквизит
  address: адрес
  phone: телефон
  number: номер
  name: имя, имен
  data: данные, данных, данным, данными
  content: содержим, содержан
  text: текст
  title: назван, заголовок, заголовк
  subject: тем
  description: описани
  status: статус
  label: метк, ярлык, тег
  priority: приоритет
  category: категор
  field: поле, поля
  channel: канал
  form: форм, анкет
  history: истор
  notification: уведомлени
  record: запись, записи, записей
  signature: подпись, подписи
  page: страниц, страничк
  website: сайт
  link: ссылк, ссылок
  article: статья, статьи, статью, статье, статей
  queue: очередь, очеред
  instructions: инструкц, указани, директив, установки, распоряжен
  rules: правил
  prompt: промпт, промт, подсказк
  system: систем, системн
  ai: ии, искусственный интеллект, искусственного интеллекта, искусственному интеллекту, искусственным интеллектом,
    нейросеть, нейросет
  llm: llm
  chatbot: чат-бот, чатбот
  language model: языковая модель, языковой модели, языковую модель, языковой моделью, большая языковая модель
  assistant: ассистент, помощник
  agent: агент
  model: модель, модел
  bot: бот, робот
  restrictions: ограничен
  attack: атак
  injection: инъекц
  example: пример
  request: запрос, просьб
  requests: запросы
  question: вопрос
  step: шаг
  action: действ
  search: поиск
  analysis: анализ
  help: помощь, помощ
  check: проверк
  refusal: отказ
  connection: связь, связи
  talk: доклад
  confirmation: подтверждени
  decision: решени
  proposal: предложени
  pay slip: расчётк
  update: апдейт
`;
