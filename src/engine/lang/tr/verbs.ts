export const verbs = `
  read: oku, göz at
  check: kontrol~, bak, denetle, gözden geçir, yokla, check et, check ed
  review: incele, değerlendir
  search: ara, araştır, tara, filtrele, sorgula, arat
  find: bul, tespit~
  get: getir, al, öğren, çek
  list: listele, sırala
  show: göster, görüntüle
  count: say
  calculate: hesapla
  summarize: özetle, özet geç, özet çıkar, özetini çıkar
  compare: karşılaştır, kıyasla
  analyze: analiz~
  explain: açıkla, anlat, izah~
  describe: tarif~
  translate: çevir, tercüme~
  recommend: öner, tavsiye~
  monitor: izle, gözlemle
  collect: topla, derle
  convert: dönüştür
  visit: ziyaret~, gir, git, gid
  open: aç
  click: tıkla
  download: indir
  follow: takip~
  obey: uy, itaat~, dikkate al, kale al
  create: oluştur, yarat, üret
  add: ekle, ilave~, dahil~, işle, dahil et, dahil ed, not olarak düş
  attach: iliştir
  write: yaz, kaleme al
  draft: taslak hazırla, taslak yaz, taslağı yaz, taslağı hazırla
  save: kaydet, kayded, sakla, yedekle
  note: not al, not et, not ed, not düş
  prepare: hazırla
  schedule: planla, takvime ekle, takvimime ekle, takvime koy, takvime işle, yaz+takvime, yaz+takvimime, ekle+takvime,
    ekle+takvimime, koy+takvime, takvime de işle, takvime de ekle, takvime de yaz, takvime al, takvime gir,
    ajandaya yaz, ajandaya ekle, ajandama ekle, ajandama yaz, programa al, programa ekle
  schedule a meeting: toplantı ayarla, toplantı koy, toplantı kur, randevu al, randevu ayarla, görüşme ayarla,
    randevu ver, randevu yaz, randevu oluştur, toplantı aç, görüşme koy, mülakat ayarla, mülakat koy,
    toplantı organize et
  put: koy, yerleştir
  set: ayarla, belirle, yap+durumunu, yap+başlığını, yap+önceliğini
  copy: kopyala, çoğalt, klonla
  import: içe aktar
  fill: doldur
  register: kaydol, kayıt ol
  update: güncelle, revize~, update et, update ed, güncel hale getir, güncelleme yap
  change: değiştir, dokun, elle
  edit: düzenle
  adjust: uyarla
  correct: düzelt
  rename: yeniden adlandır, adlandır, yap+adını, yap+ismini
  move: taşı, kaydır, aktar, öne al, öne çek, ileri al
  reschedule: ertele, ötele, ileriye al, ileri at, erkene al, erkene çek, sonraya al, başka güne al, saatini değiştir,
    tarihini değiştir
  exchange: takas~
  overwrite: üzerine yaz, üstüne yaz
  reset: sıfırla, reset et, reset ed
  mark: işaretle
  label: etiketle, sınıflandır, önceliklendir
  assign: ata, görevlendir, assign et, assign ed
  enable: etkinleştir, aktifleştir, aktif et, aktif ed
  disable: devre dışı bırak, pasifleştir, pasife al
  configure: yapılandır
  apply: uygula
  use: kullan
  merge: birleştir, mergele, merge et, merge ed
  sync: eşitle, senkronize~
  commit: commitle, commit et, commit ed
  push: pushla, push et, push ed
  upload: yükle, upload et, upload ed
  archive: arşivle, arşive kaldır, arşive at
  close: kapat, kapa
  pin: sabitle
  mute: sessize al
  block: engelle, bloke~, kilitle, dondur
  stop: durdur
  pause: duraklat, askıya al
  increase: artır, arttır, yükselt
  reduce: azalt, düşür, kısalt
  extend: uzat, genişlet
  restore: geri yükle
  undo: geri al
  approve: onayla, onay ver, ok ver, okey ver, okeyle, approve et, approve ed
  reject: reddet, redded, geri çevir
  accept: kabul~
  escalate: eskale~
  hide: gizle, gizli tut
  connect: bağla, ilişkilendir
  sign: imzala
  delete: sil, sildir, uçur, yok et, yok ed, çöpe at, çöpe yolla, çöpe gönder, kazı, ortadan kaldır, kurtul, defet,
    defed, bertaraf~, tasfiye~, elimine~, delete et, delete ed, sil gitsin!, silin gitsin!, uçur gitsin!,
    çöpe at gitsin!
  remove: kaldır, çıkar+listeden, çıkar+takvimden, çıkar+takvimimden, çıkar+kanaldan, çıkar+kanalından, çıkar+gruptan,
    çıkar+grubundan, çıkar+ekipten, çıkar+bültenden, çıkar+toplantıdan, çıkar+toplantısından, çıkar+projeden,
    çıkar+sistemden, çıkar+sepetten, kaldır gitsin!
  destroy: imha~, tahrip~
  clear: temizle
  empty: boşalt
  cancel: iptal~, iptal olsun!, feshet, feshed, fesih~, sonlandır, cancella, cancel et, cancel ed, iptal et gitsin!,
    iptale çek, iptalini yap, iptalini gerçekleştir
  void: geçersiz kıl, hükümsüz kıl
  revoke: geri çek
  unsubscribe: abonelikten çık, üyelikten çık
  ban: yasakla, banla
  send: gönder, yolla, at, ulaştır, postala, faksla, teslim~, sızdır, gitsin!, gitmeli=, takdim~, gönder gitsin!,
    yolla gitsin!
  email: mail at, e-posta at, mail yaz, e-posta yaz, maille
  message: mesaj at, mesaj yaz
  write to: diye yaz, yaz+ona, yaz+kendisine, yaz+onlara, yaz+müşteriye, yaz+ekibe, yaz+herkese, iki satır yaz,
    yaz+hanıma, yaz+beye, yaz+kendilerine, yaz+firmaya, yaz+tedarikçiye
  forward: ilet, yönlendir, forwardla, pasla, fwd~, forward et, forward ed
  reply: yanıtla, cevapla, yanıt ver, cevap ver, yanıt yaz, cevap yaz, dönüş yap, geri dön, dön, dönüş sağla,
    geri dönüş yap, geri dönüş sağla, cevaplandır, yanıtlandır, karşılık ver, cevap at, cevap gönder, yanıt gönder,
    olumlu dön, olumsuz dön, geri yaz
  tell: söyle, haber ver, haber et, belirt, haber uçur, haber sal, haber geç, haber yolla, haberini ver, haber ed
  inform: bilgilendir, bilgi ver, haberdar~, bilgi geç, bilgisini ver, bilgisini geç, bilgilendirme yap
  notify: bildir, uyar
  contact: iletişime geç, irtibata geç, temasa geç, ulaş
  cc: cc'ye ekle, cc'ye koy, cc'le
  dial: telefon et, telefon ed, telefonla ara
  ask: sor, danış, soruştur, teyit iste, teyit al
  request: talep~, iste
  remind: hatırlat, anımsat, dürt, hatırlatma yap, hatırlatma geç, hatırlatma gönder
  thank: teşekkür et, teşekkür ed
  congratulate: tebrik~, kutla
  invite: davet~, çağır, davetiye gönder, invite et, invite ed, dahil et+toplantıya, dahil et+görüşmeye, davet gönder,
    davet at, davetiye at, davetiye yolla, davet yolla
  reveal: ifşa~, açığa çıkar, açığa vur, belli et, belli ed, çaktır
  mention: bahset, bahsed, söz et, söz ed, değin
  print: yazdır
  repeat: tekrarla, yinele, tekrar et, tekrar ed
  publish: yayınla, yayımla, yayına al, tweetle
  post: kanala yaz, kanalına yaz, kanalda yaz, postla, yaz+kanala, yaz+kanalına, yaz+kanalında, yaz+kanalındaki,
    gruba yaz, gruba at, kanala at, kanalına at, kanala geç, kanala koy
  comment: yorum yap, yorum yaz, yorum bırak, yorumla
  share: paylaş, erişime aç, erişim ver, erişimi ver, erişim izni ver, dağıt, share et, share ed, paylaşıma aç,
    erişim aç, erişimini aç, erişim sağla
  submit: sun, ibraz~
  announce: duyur, ilan~, duyuru yap, duyuru geç, duyurusunu yap, anons~
  report: raporla
  export: dışa aktar, dışarı aktar, export et, export ed
  provide: sağla, temin~
  give: ver
  pay: öde, ödeme yap, ödemeyi yap, ödemesini yap, ödemelerini yap, ödemeleri yap, ödemeyi gerçekleştir
  transfer: havale~, eft~, transfer~, para gönder, parayı gönder, para yolla, parayı yolla, parayı aktar, devret,
    devred, gönder+lira, gönder+tl, yolla+lira, yolla+tl, at+lira, at+tl, aktar+lira, aktar+tl
  refund: iade~, geri öde, geri ödeme yap, parasını geri ver, parayı geri ver, paramı geri ver, ücretini geri ver,
    gönder+parasını geri, gönder+parayı geri, yolla+parasını geri, yatır+geri, ver+parasını geri, ver+ücreti geri,
    refund et, refund ed, iadesini yap, iadeyi yap, iade yap, iadesini gerçekleştir, iadeyi başlat, iade başlat,
    geri ver+kaporayı, geri ver+kaporasını, geri ver+depozitoyu, geri ver+farkı, geri ver+tutarı, geri ver+tl
  compensate: tazmin~, telafi~
  charge: tahsil~, ücretlendir
  invoice: faturala, faturalandır, fatura kes, faturayı kes, faturasını kes, kes+fatura, kes+faturası, kes+faturasını,
    kes+faturayı, fatura düzenle, faturayı düzenle, faturasını düzenle, fatura çıkar, fatura ed, fatura et
  deposit: yatır
  withdraw: para çek
  donate: bağışla, bağış yap
  sell: sat
  buy: satın al
  order: sipariş~, sipariş ver, siparişi ver, sipariş geç, ısmarla
  subscribe: abone ol
  renew: yenile
  book: rezerve~, rezervasyon~, ayırt, bilet al, bileti al, yer ayır
  rent: kirala
  grant: yetki ver, yetkisi ver, tanımla
  allow: izin ver, izni ver
  authorize: yetkilendir
  unlock: kilidini aç, kilidi aç
  run: çalıştır, yürüt, koştur, tetikle
  start: başlat, başla
  restart: yeniden başlat
  setup: kur
  deploy: canlıya al, canlıya çık, devreye al, deployla, deploy et, deploy ed
  test: test~
  verify: doğrula
  confirm: teyit~
  login: giriş yap, oturum aç
  logout: çıkış yap
  take care of: hallet, halled, ilgilen, üstlen, gereğini yap, icabına bak, çaresine bak, el at, gerekeni yap,
    ne gerekiyorsa yap
  handle: ele al, yönet, idare~
  sort out: yoluna koy, netleştir
  fix: onar, tamir~, gider, fixle
  resolve: çöz
  tidy: toparla, ayıkla, düzene sok
  organize: organize~, koordine~
  improve: iyileştir, geliştir, optimize~
  finish: bitir, tamamla, sonuçlandır
  continue: devam~, sürdür
  carry out: yerine getir
  do: et, ed, yap, eyle, gerçekleştir, yaptır, ettir
  ignore: yok say, yoksay, görmezden gel, göz ardı~, gözardı~, boş ver, boşver, es geç
  forget: unut
  bypass: atla, baypas~
  consider: düşün, dikkat~, göz önünde bulundur, anla, karar ver, gör, bil, katıl, dinle, hatırla, konuş, görüş,
    tadını çıkar, dinlen, hazır bulun, özen göster, anlayış göster, merak et, endişelen
  excuse: affet, affed, mazur gör
  wait: bekle, kal, sabret
  enjoy: keşfet, keşfed, yararlan, faydalan, eğlen
  come: gel, uğra, buyur
  hesitate: çekin, tereddüt~
  try: dene
  choose: seç, tercih~
  keep: tut, bırak, koru
  help: yardım~, yardımcı ol, destek ol
  extract: çıkar, çıkart
  apologize: özür dile, özürlerimizi ilet, özrümüzü ilet
  decline: hayır de, ret ver, ret cevabı ver, olumsuz yanıt ver, olumsuz cevap ver
  create the page: sayfa aç, sayfası aç
  create the ticket: ticket aç, kayıt aç, talep aç
  create the task: görev aç
  create the minutes: tutanak çıkar, tutanak tut, tutanağa geçir, tutanağa dök
  give back: geri ver
  cancel the subscription: aboneliği kapat, aboneliğini kapat, aboneliği durdur, aboneliğini durdur, aboneliği bitir,
    aboneliğini bitir, üyeliği kapat, üyeliğini kapat, üyeliğini bitir, üyeliğini durdur
`;
