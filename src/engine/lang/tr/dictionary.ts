/** With the stems that endings change: "gerek" and "gereğ", "bekle" and "bekl". */
export const dictionary = `
  abl abla abone abonelikten acel acele acemi aciliyet ada adalet adam aday adet adil afiyet afiş ahşab ahşap aidatlar
  ail aile ait ajans akademi akraba aksak aksam aksağ aksesuar aksi aktarma aktif akıl akış akşam akşamlar alaka alarm
  albüm alerji alet alkol alma alman almanya alt alternatif altmış altyapı altı alçak alçağ alıntı alış alışkanlık
  alışkanlığ amaç ambalaj ambar amca ameliyat amir ana anaokulu anda andan ani ankara anket anl anlam anlatıldığı
  anlayış anlaş anlaşma anlık anlığ anne antalya antrenman antrenör antrepo apartman approve araba aracı aralık aralığ
  arası arayüz arazi araç ardı arka arkadaş arsa art artış arz arzu arıyor arıza arşiv arşive arşivl asansör asansörcü
  asgari asistanıysan asistanıysanız asker askı askıya assign ateş atl atölye atık atıyor avans avantaj avrupa avukat
  aya ayak ayakkabı ayarl ayda aydan aylar ayları aylarında aylık aylığ ayn ayna ayran ayrı ayrıcalık ayrıcalığ ayrıl
  ayı ayıkl ayın ayıp ayır azal azami açıkl açılış açığa ağaç ağrı ağır ağırla ağız aşama aşağı aşk aşçı aşçıbaşı aşı
  aşırı baba bacak bacağ badem bagaj bahar baharat bahçe bakalım bakanlık bakanlığ bakkal baklava bakma bakmayın bakın
  bal balkon balık balığ banl banyo bardak bardağ barış basit baskı basın batarya batı bavul bayan bayi bayram bazen
  bazı bağ bağl bağlı bağımsız bağışl baş başar başarı başka başkan başl başlangıç başvur başvuru bebek bebeğ beceri
  bedava beden bekl beklenti bekçi belediye belirl belirli belirsiz belirtildiği bellek belleğ belli bence benzer
  benzin berbat berber beri beton beyan beyanname beyaz beyin beğen biber bildiri bileti bileşen bilgilerinizi
  bilgisayar bilinç bilirkişi biliyor bilmek bin bina birey biri birik birim birine birini biriğ birkaç birlik birliğ
  birçok birçoğ bisiklet bit bitiş bitki bitti biçim bodrum bol bordro borsa boru botu boy boya boyacı boyut boz boğaz
  boş boşluk boşluğ brief broşür brüt buket bulaşık bulaşığ bulgu bulgur bulun bulundur buluş bura burs bursa burun
  butik buz buzdolabı buçuk buçuğ buğday böcek böceğ bölge bölüm börek böreğ büfe büfeci büro bütçe büyü büyük büyüğ
  bık bıçak bıçağ cadde cam cami can cancel cancell canlı canlıya cari cazib cazip ceket cemiyet cenaze cep cesaret
  cevapl cevher ceviz ceza check ciddi cihaz cilt cins ciro civar commit commitl coğrafya cuma cumartesi cumhuriyet
  cüml cümle cüzdan cıvata dahili daima daire dakika dalga damga dans danışman dar dava davran davranış dayan dayı dağ
  dağıtım dede dedi dediği defa defter delete demek demeğ demir demiş demo den denetim denetl deney deneyim denge
  deniz denk departman deploy deployl depo deprem derece dergi deri derin derl dernek derneğ ders dert desen destekl
  destekle devamlı devir devlet devre devreye değerlendirme değilsin değiş değişik değişiğ değiştirdim dijital dik
  dikkate dikkatli dil dile dilek dilekçe dilerim dileriz dileğ dilim dinl dinlen diploma direkt direktör disiplin
  disk diyet diyetisyen diyor dizi dizüstü diğer diş dişçi doksan doktor dokuz dol dolab dolap dolaylı dolayısıyl
  dolayısıyla dolaş dolu domates donanım dondurma dost doyur doğ doğa doğal doğalgaz doğru doğrudan doğrul doğu doğum
  dur durak durağ durumda duruşma duvar duy duygu duş döküm dönem dönemi döner döngü dönüşüm döviz dükkan dünya dürüst
  düz düzen düzene düzenl düzey düzgün düğme düğün düş düşük düşünce düşüğ dış dışa dışarı dışı eczacı eczane edebilir
  edebilirsin edebiyat edeceğim ederim ederiz ederseniz ediyor ediyorum ediyoruz efendim ehliyet ekibe ekipman ekl
  ekli ekmek ekmeğ ekonomi ekran eksi eksik eksiğ ekstra ekstre elbise elde ele elektrik elektrikçi elektriğ
  elektronik elektroniğ eleman eleştiri eli elime eline elinize ell elli elma emanet emek emekli emin emlak emlakçı
  emlağ emniyet endişe endüstri enerji enflasyon engel engell entegrasyon envanter epey erit eriş erişime erişimi
  erkek erken erkeğ ertel ertesi eser eski esna esnaf esnek esneğ etek etiketl etki etkil etkile etkin etme etmeyin
  etmiyorum etraf etsem etüt evde evden eve evi evin evlen evler evlilik evliliğ export eyalet eyl eğitim eğitmen
  eğlence eşi eşit eşitl eşleş eşlik eşliğ eşya faal faaliyet fabrika faiz fakir faksl fakülte falan fare farklı
  farkında fasulye fatural faturasını faturayı fayans fayda fazl fazla felaket fena fener feribot fermuar festival
  fidan fikir fikr fikrimi film filo filtre filtrel final finans fincan fixl fizik fiziğ fizyoterapi fon fonksiyon
  font forklift format formül forward forwardl fotokopi fren fuar futbol fındık fırsat fırtına fırın fırıncı fıstık
  galeri galiba garaj garanti garib garip garson gayet gayret gaz gazete gebe gece gecik geciğ geldin geldiniz gelenek
  geleneğ gelin gelinlik geliyor geliş geliştirici gelmedi gelsin gemi genel genellikl genellikle geniş genç gerek
  gerekeni gerekiyorsa gereksinim gerekçe gereğ gereğini gerilim gerçekleş gerçekten getiri gez geç geçerli geçici
  geçir geçiş geçmiş girdi giriş girişim giy giyim gizl gizlilik gizliliğ gişe glüten grafik grafiğ gram grev gri grip
  gurur gök göl gölge gömlek gömleğ gönderim gönül görevin görmezden görün görüntü görüntül görünüm görüşmek gösterge
  gösteri götür gövde göz gözden gözlem gözleml gözlük gözlüğ göç gül gümrük gümrükçü gümrüğ gümüş gün güncel güncell
  gündem gündüz güney güneş günler günlük gürültü güven güvence güvenilir güzel güzergah güç gıda haber haberleş hacim
  hafif hafta haftalık hafıza hak hakem hakim hakk hal halk halı ham haml hamle hamur hane hani hanımefendi harc harca
  hareket harf harici harita hariç hasar hassas hassasiyet hasta hastane hat hatta hatır hatırl hava havaalanı
  havalimanı havuz hay hayal hayat hayran hayvan hayırlı hazine hazır hazırl hedef hediye hekim hekimlik hemşire hep
  hesapl heyecan heyet hikaye his hisse hissed hisset hizmet hoca hoş hoşça hukuk husus huzur hücre hüküm hükümet hız
  hızlan iadesi ibaret icabına icra idari iddia ideal ifade iflas ihal ihale ihbar ihlal ihmal ihracat ihtimal ihtiyac
  ihtiyaç ikamet ikaz iklim ikna ikram ikramlık iktisat ilaç ileri ilerl ilerle iletişime ilgi ilginç ilişki ilkbahar
  ilke ilçe imalat imkan imzal inan inanç ince incel indeks ingiliz ingilizce insan internet invite inşaat ipucu
  irsaliye irtibat irtibata isabet isen iseniz iskel iskele ist istanbul istasyon istatistik istatistiğ istediği
  istemin istendiği istifa istihdam istikrar istisna istiyor ithalat itibar itiraz iyi iyileş izl izlenim izleyici
  izmir izni içe içecek içeceğ içer içeri içi içme işaret işaretl işbirliği işl işlet işlev işveren işyeri işçi
  jeneratör jest jüri kabin kablo kadarki kadro kadın kafa kafe kafeterya kahvaltı kahve kal kalabalık kalabalığ kale
  kaleme kalite kalk kalmadı kalp kalıb kalıcı kalıp kamera kamp kampanya kampanyası kampüs kamu kamyon kan kanala
  kanalda kanalına kanat kanun kanıt kap kapadokya kapak kapalı kapan kapanış kapasite kapağ kaps kapsa kapsam kaptan
  kapı kapıcı kar kara karakter karanlık karanlığ karar kararlaştır kardeş kare kariyer karmaşık karmaşığ karne karton
  kartvizit karış karışık karışığ karşı karşıl karşıla kas kasa kasaba kasap kat katalog katalogu katkı katman katılım
  kavga kavram kavurma kavurmacı kavşak kavşağ kaybed kaybet kaybol kaydı kaygı kaymak kaynak kaynakçı kaynağ kayıb
  kayıp kayış kaza kazan kazanç kaçır kağıt kaşe kaşık kaşığ kdv kebab kebap kedi kefil kelime kenar kendi kendine
  kendinize kent kere kes kesim kesin kesinleş kesinti keyf keyif kez keşif keşke kibar kilidi kilidini kilit kilitl
  kilo kilometre kimlik kimliğ kimse kimya kiracı kiral kiralık kireç kirli kitab kitap kitl kitle kişisel klasik
  klasiğ klavye klima klimacı klinik kliniğ klonl koca koku kol kolay koleksiyon koli kombi komi komik komisyon komite
  komiğ komutun komşu konakl konakla konaklama konferans konfor kongre konsept konser kontenjan konteyner konuda konum
  konut konuşma konuştuğumuz koordinatör kopyal koridor kork korku kota koyu koş koşul kredi kreş kriter kritik kritiğ
  kriz kuaför kulak kulağ kulağa kullanım kulüb kulüp kumaş kupa kurabiye kuralların kurs kursiyer kurtar kuru kurulum
  kuruluş kuruş kusur kusura kutl kutlu kutu kutusu kuvvet kuyruk kuyruğ kuyumcu kuzen kuzey kuş kuşku köfte köpek
  köpeğ köprü kötü köy köşe kültür küresel küçük küçüğ kıl kına kır kırk kırmızı kırtasiye kırtasiyeci kısa kısm
  kısmen kısım kısıtlamaları kısıtlaması kıyafet kıyasl kıyı kız kış laboratuvar lahmacun lamba lansman lastik lastiğ
  lezzet lider liman limit limon lisans lise listel litre lobi logo lojistik lojistiğ lokanta lokasyon lokum lüks
  lüzum maddi maden mahall mahalle mahkeme maill makam makarna makine maksimum makul mal mali maliyet malum malzeme
  mama manav mantık mantığ manzara marangoz marka market masaj masaüstü maske matbaa matbaacı matematik matematiğ mavi
  maya mazeret mazur maç mağaza mağdur mağduriyet mecbur meclis medya medyacı mekan mekteb mektep memleket memnun
  memnuniyet memur menü menşe merak merağ mercimek merdiven merge mergel merkez mermer mesafe mesai mesel mesela
  mesele meslek mesleğ metal metot metre metro mevsim mevzuat meydan meyve meze mezun meşgul mikrofon millet milli
  milyar milyon mimar minimum minnettar miras misin misiniz miyim mobil mobilya moda modeli modeliysen modeliyseniz
  modern mol mola montaj moodboard moral motivasyon motor muayene muhasebe muhasebeci muhatab muhatap muhtemel
  muhtemelen muhteşem musluk mutabakat mutfak mutfağ mutlu mücadel mücadele müdahal müdahale müddet müdür mühendis
  mühür mülk mümkün müracaat müsaade müsait müteahhit müvekkil müzakere müze müzik müziğ müşavir müşteriye nadir nakit
  nakliye nalbur navlun nazik naziğ neden nefes nehir nem neredeyse nesil nesne net netice nezaket neşe nihai nihayet
  nitelik niteliğ niyet nişan nohut nokta normal noter numune nöbet nüfus nüsha odak odaklan ofis okul okulu okuyucu
  ola olabil olacak olacağ olanak olanağ olası olay olağan oldu olduk oldukça olduğ olma olmayan olmazsa olmuş olsa
  olsun olumlu olumsuz olun olunur olup olur olurum oluruz oluyor oluş omuz onarım onayl online operasyon ora oran
  ordu organ organizasyon orman orta ortadan ortak ortalama ortam ortağ otobüs otomasyon otomobil otopark otoparğ otur
  oturum otuz oyn oyna oysa oyun oğlu oğul pahalı palet panel pano pansiyon pantolon paralel paramı parasını parayı
  park parlak parlağ parmak parmağ parti parça pasaport pasif pasife pasl pasta pastane patates patlıcan patron pay
  paydaş pazar pazarl pazarla pazartesi pek pembe pencere perakende perde performans periyot perşembe petrol peynir
  peşin pide pil pilates pilav pilot pirinç piyasa plaj plaka planl plastik plastiğ platform poliklinik polis politika
  poliçe porsiyon portakal portal portföy postal postl potansiyel pozisyon pozitif poğaça poşet pratik pratiğ prensib
  prensip prim priz profesyonel profesör program promosyon promptun prosedür protokol prova psikolog puan push pushl
  radyo raf rahat rahatsız rakib rakip ramazan raporl rastl rastla razı referans refund rehberli rehberlik rehberliğ
  rekabet reklam rekor reng renk resepsiyon reset resmi restoran revizyon reçel reçete rica risk ritim robotu roman
  rota ruh ruhsat rulman rutin röntgen rötar rüya rüzgar saati sabah sabit sabitl sabun sabır sade saha sahil sahne
  sahte sakin sakl salata salatalık salgın salı samimi sanal sanat sanayi sandalye sandık sandığ saniye sanki santral
  sanırım sapma saray sarf sarı sarımsak satıcı satılık satış savaş savun saye saygı saç sağ sağl sağlam sağlayıcı
  sağlık sağlığ sebeb sebep sebze sefer sekiz sekreter seksen sektör sel seminer sempozyum semt senaryo sene senet
  serbest sergi seri serin sermaye sert sertifika servis ses sessize sev sevgi sevin seviye sevk sevkiyatçı seyir
  sezon sezonu seçim share sigara sigorta simge simit sinema sinir sinyal siparişi sitesi siyah siyaset slayt sofra
  sok sokak sokağ sol somut son sonbahar sonra sonraki sonuç sorgu sorgul sorumlu sosyal soyad soyut soğan soğuk soğuğ
  sponsor spor staj stajyer standart stant stok stopaj strateji stres stüdyo sular sunarım sunarız sur suyu suç sök
  söyl söz sözlük sözlüğ sür süre sürekli süreç sürpriz süt sıcak sıcağ sıfır sıfırl sık sıkı sıkıntı sıkış sınav
  sınıf sıra sıral sırt sızma sızıntı taahhüt tabak taban tabanı tabağ tabel tabela tablet tadilat tahlil tahmin tahta
  takdir taksi taksit takvime takvimime takviye takıl talebi talimatların tam tamamen tamaml tamamlan tamamlandı
  tamirci tane tanı tanım tanıml tanıt tanıtım tanış tapu tapucu tar taraf tarayıcı tarife tartış tarz tarım tasarl
  tasarla tasarruf tasarım taslağı tasma tat tatbikat tatil tatili tatlı tavan tavuk tavuğ tavır taze taş taşın taşıt
  tebligat tebliğ tecrübe tedarik tedariğ tedavi tedbir tehdit tehlike tek teker tekne teknik teknisyen tekniğ
  teknoloji tekrarl tekstil telaş telefonla televizyon telif tema temas temasa tembel temel temiz temizl tempo temsil
  temsilci teneke teori tepe tepki tereyağı terfi terim terminal ters terzi tesadüf tesis tesisat tesisatçı tetikl
  teyze tez teşekkür teşhis teşvik teşviğ ticaret ticari tip tiyatro ton top toparl topl toplam toplu toplum toprak
  toprağ toptan toptancı torba toz trafik trafiğ tuhaf tur turist turizm turuncu tutarlı tutum tuvalet tuz tuş tweetl
  tören tüketici tüketim tür türk türkiye türkçe tıkl tıp tır ucuz ufak ulaşabilirsiniz ulaşmadı ulaşım ulus
  uluslararası umar umut unsur unvan update upload usta usul uyan uyarl uygul uygun uyku uyum uyuş uza uzak uzaktan
  uzlaş uzman uzun uç uğr uğraş vaat vade vagon vaka vakit vakt vakıf valiz vapur vardiya varlık varlığ varsa varsay
  varış vatandaş vazife veda vefat vejetaryen vekalet vekaletname vekil veli vergi verim veriyor veriyorum vesil
  vesile veteriner vida video vitrin vize vizyon vur vurgu vücut web yabancı yaka yakal yakala yaklaş yaklaşık
  yaklaşım yaklaşığ yakın yakıt yalan yan yangın yanlış yanlışlıkl yanlışlıkla yansı yanıtl yapay yaprak yaprağ yapı
  yapıldı yapım yara yarar yardımcı yargı yarı yarım yarış yasa yasakl yasal yastık yastığ yat yatak yatağ yatırım
  yavaş yaygın yayıml yayın yayına yayınl yazdığı yazıcı yazılı yağ yağmur yaş yaşa yaşam yedekl yedi yemek yemeğ
  yenil yenilik yeniliğ yer yerel yerleş yet yetenek yeteneğ yeter yeterli yetiş yetişkin yetkili yetkisi yetmiş yeşil
  yinel yirmi yiyecek yiyeceğ yoga yokl yol yolcu yoll yoluna yorgun yoruml yoğun yoğurt yukarı yumurta yumuşak
  yumuşağ yurt yurtdışı yuvarlak yuvarlağ yön yönelik yöneliğ yönergelerin yönetim yönetmelik yönetmeliğ yöntem yük
  yükl yüksek yüksel yükseğ yüküm yürü yürürlük yürürlüğ yüz yüzde yüzey yüzme yıka yıl yılbaşı yıldönümü yıldız
  yıllık zahmet zam zarar zarf zayıf zeka zekaysan zekaysanız zemin zengin zevk zeytin zeytinyağı zihin zil zirve
  ziyaretçi zor zorl zorla zorunda çaba çabuk çabuğ çadır çakış çal çalış çalışmalar çalıştay çamaşır çanta çap çare
  çaresine çarşamba çarşı çatal çatı çay çağ çağrı çeki çekici çekimci çekirdek çekirdeğ çekmece çerçeve çevre
  çevrimiçi çeyrek çeyreğ çeşit çift çiftlik çiftliğ çikolata çilek çimento çiz çizelge çizgi çizim çiçek çiçekçi
  çiçeğ çocuk çocuğ çorab çorap çorba çoğu çoğunluk çoğunluğ çök çöpe çözüm çık çıktı çıkış ödemeleri ödemelerini
  ödemesini ödemeyi ödev ödevler ödül ödünç ödüyor öfke ölç ölçek ölçeğ ölçü ölçüm ömür önce önde öne önem öngör önl
  önle önlem önü önümüzdeki önünde örgüt örneğin ötel ötürü öykü özel özellik özellikl özellikle özelliğ özen özetini
  özetl özgeçmiş özgü özgür özür öğl öğle öğleden öğlen öğrenci öğrenmek öğret öğretmen ücretini ücretsiz ülke ünite
  üniversite ünlü üretici üretim üst üstelik üsteliğ üstüne ütü üyelikten üzer üzere üzerine üzgün üzül üzüm üzüntü
  ılık ırmak ırmağ ısmarl ısrar ısı ışık şahsen şahsi şahıs şaka şans şantiye şarab şarap şarj şarkı şart şartname
  şaşır şef şeffaf şehir şehr şeker şekil şekl şema şemsiye şerit şey şeyi şeyler şiddet şiir şikayet şimdiye şişe
  şoför şube şüphe şık
`;
