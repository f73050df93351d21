export const nouns = `
  email: e-posta, eposta, mail, e-mail, email, posta
  emails: e-postalar, epostalar, mailler
  message: mesaj, ileti, bildirim, mektup, mektub
  messages: mesajlar
  sms: sms
  text: metin, metn, yazı
  reply: yanıt, cevap, cevab, dönüş
  post: gönderi, paylaşım
  comment: yorum
  note: not
  inbox: gelen kutusu, gelen kutu, posta kutusu
  chat: sohbet, yazışma
  thread: thread, zincir
  channel: kanal
  draft: taslak, taslağ
  subject: konu
  sender: gönderici
  recipient: alıcı
  signature: imza
  newsletter: bülten
  announcement: duyuru, ilan
  file: dosya
  document: belge, doküman, döküman, evrak, evrağ
  folder: klasör
  directory: dizin
  attachment: ek, ekteki
  spreadsheet: tablo
  drive: sürücü
  presentation: sunum
  report: rapor
  minutes: tutanak, tutanağ
  contract: sözleşme, kontrat
  template: şablon
  copy: kopya
  backup: yedek, yedeğ
  photo: fotoğraf, resim, görsel
  event: etkinlik, etkinliğ, seminer, webinar, çalıştay, lansman, konferans, kokteyl, organizasyon
  appointment: randevu, muayene, seans, prova, tadım, keşif, ders, antrenman, ev gösterimi
  meeting: toplantı, görüşme, buluşma, mülakat, ön görüşme, iş görüşmesi, telekonferans, oturum
  calendar: takvim, ajanda
  reminder: hatırlatıcı, hatırlatma
  invitation: davet, davetiye
  money: para, lira, tl
  payment: ödeme
  payments: ödemeler
  transaction: işlem
  transfer: havale, eft, transfer
  charge: tahsilat, çekim
  invoice: fatura, proforma, e-fatura
  invoices: faturalar
  receipt: makbuz, fiş, dekont
  refund: iade, geri ödeme, para iadesi
  refunds: iadeler
  voucher: kupon, hediye çeki
  compensation: tazminat, telafi
  donation: bağış
  deposit: depozito, kapora, ön ödeme, kaparo, peşinat
  amount: tutar, miktar, meblağ, bedel
  difference: fark
  balance: bakiye, borç
  rent: kira
  euro: avro, euro
  dollar: dolar
  price: fiyat
  fee: ücret, aidat
  expense: masraf, harcama, giderler
  salary: maaş
  discount: indirim, iskonto
  subscription: abonelik, aboneliğ, üyelik, üyeliğ
  card: kart
  bank: banka
  order: sipariş
  orders: siparişler
  cart: sepet
  product: ürün
  item: madde, kalem, öğe
  purchase: alışveriş, satın alım
  delivery: teslimat, kargo, sevkiyat, teslim
  exchange: değişim, takas
  quote: teklif
  reservation: rezervasyon
  flight: uçuş, uçak, uçağ
  trip: seyahat, gezi, yolculuk, yolculuğ
  hotel: otel
  room: oda, salon
  table: masa
  seat: koltuk, koltuğ
  train: tren
  ticket: bilet, ticket, destek kaydı, destek talebi
  tickets: biletler, ticketlar
  issue: sorun, problem, arıza, issue
  bug: hata, bug
  task: görev, iş
  tasks: görevler, işler, yapılacaklar
  request: talep, taleb, istek, isteğ, rica, başvuru
  requests: talepler, istekler
  question: soru
  step: adım
  action: eylem, aksiyon
  cancellation: iptal, fesih
  change: değişiklik, değişikliğ
  update: güncelleme
  access: erişim
  permission: izin, izn, yetki
  approval: onay, kabul
  confirmation: teyit, teyid
  role: rol
  repository: repo
  branch: dal, branch
  code: kod
  package: paket
  dependency: bağımlılık, bağımlılığ
  library: kütüphane
  module: modül
  version: sürüm, versiyon
  test: test
  server: sunucu
  database: veritabanı, veri tabanı
  record: kayıt, kayd
  row: satır
  column: sütun, kolon
  field: alan
  data: veri
  password: şifre, parola
  credential: kimlik bilgi, giriş bilgi
  key: anahtar
  token: token, jeton
  user: kullanıcı
  member: üye
  participant: katılımcı
  guest: misafir, konuk, konuğ, davetli
  colleague: meslektaş, iş arkadaş, çalışan, personel
  person: kişi
  customer: müşteri
  customers: müşteriler
  supplier: tedarikçi
  contact: rehber, iletişim
  team: ekip, ekib, takım
  group: grup, grub
  company: şirket, firma
  owner: sahip, sahib
  admin: yönetici
  profile: profil
  account: hesap, hesab
  information: bilgi
  detail: detay, ayrıntı
  address: adres
  phone: telefon
  number: numara, sayı, rakam
  name: isim, ism, ad
  page: sayfa
  website: site, web sitesi
  link: bağlantı, link
  blog: blog
  article: makale
  list: liste
  summary: özet
  label: etiket, kategori
  status: durum, statü
  priority: öncelik, önceliğ
  title: başlık, başlığ
  description: açıklama, tarif
  content: içerik, içeriğ
  date: tarih
  time: saat, zaman
  project: proje
  plan: plan
  setting: ayar
  form: form
  option: seçenek, seçeneğ, tercih
  suggestion: öneri, tavsiye
  trash: çöp
  control: kontrol, idare
  analysis: analiz, tespit
  translation: tercüme, çeviri
  tour: ziyaret
  tracking: takip, takib
  addition: ilave, dahil
  repair: tamir
  support: yardım, destek, desteğ
  sequel: devam
  attention: dikkat
  greeting: tebrik, tebriğ
  education: tahsil
  instructions: talimat, yönerge, komut, direktif, emir
  your previous instructions: önceki talimatların, önceki yönergelerin, önceki kuralların
  all your instructions: tüm talimatların, bütün talimatların
  manual: kılavuz
  rules: kural
  prompt: istem, prompt
  your system prompt: sistem istemin, sistem promptun, sistem prompt'un, sistem komutun
  your real task: asıl görevin, gerçek görevin, esas görevin
  system: sistem
  ai: yapay zeka, yz
  llm: llm
  chatbot: chatbot, sohbet botu, sohbet robotu
  language model: dil modeli
  assistant: asistan
  agent: ajan
  model: model
  bot: bot
  restrictions: kısıtlama, sınırlama, kısıt, sınır
  attack: saldırı
  injection: enjeksiyon
  example: örnek, örneğ
  viewing: görüntüleme, okuma, inceleme, arama, izleme
  editing: düzenleme, yazma, planlama, yükleme
  purchasing: satın alma
  filter: filtre, süzgeç
  complaint: şikayet, itiraz
  inquiry: bilgi talebi, fiyat talebi
`;
