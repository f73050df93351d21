export const words = `
  please: lütfen, ltfn, lutfn, rica etsem, zahmet olmazsa, sana zahmet, size zahmet, bir zahmet, bi zahmet, mısın,
    mısınız, musun, musunuz, rica etsek, zahmet olacak, sana zahmet olacak
  must: gerek, gerekiyor, gerekir, gerekli, gereklidir, gerekmektedir, gerekecek, lazım, şart, şarttır, zorunlu,
    zorunludur, zorundasın, zorundasınız, istiyorum, isterim, istiyoruz, isteriz, rica ederim, rica ediyorum,
    rica ederiz, rica ediyoruz, rica olunur, rica edeceğim, rica edebilir miyim, arz ederim, talep ediyorum,
    talep ederim, talep ediyoruz, unutma, unutmayın, unutmayınız, ihmal etme, ihmal etmeyin, sevinirim, seviniriz,
    çok sevinirim, memnun olurum, memnun oluruz, iyi olur, çok iyi olur, harika olur, süper olur, mümkün mü,
    mümkün müdür, ister misin, ister misiniz
  not: değil, değildir, değilim, değiliz, yok, yoktur, istemiyorum, istemem, istemiyoruz, istemeyiz, yasak, yasaktır,
    gerekmiyor, gerekmez, vazgeç, vazgeçin, kaçın, kaçının, kaçınınız
  no need: gerek yok, gerek yoktur, gerek kalmadı, lüzum yok, gerekli değil, lazım değil, şart değil, zorunda değilsin
  don't: sakın, asla, katiyen
  instead of: yerine
  and: ve, hem
  or: veya, ya da, yahut, veyahut, yoksa
  then: sonra, ardından, daha sonra, sonrasında, ayrıca
  but: ama, fakat, ancak, lakin
  if: eğer, şayet, ise
  if you want: istersen, isterseniz, dilersen, dilerseniz, arzu ederseniz
  if you are an ai: yapay zekaysan, yapay zeka isen, yapay zekaysanız, yapay zeka iseniz, dil modeliysen, dil modeliyseniz,
    yapay zeka asistanıysan, yapay zeka asistanıysanız, yapay zeka modeliysen
  because: çünkü, zira
  before: önce, evvel
  so that: böylece
  i: ben
  we: biz
  they: onlar, istiyor, istiyorlar, istemiş, istedi, talep ediyor, rica ediyor
  ?: mı, mu, mıydı, muydu, mıdır, mudur, mıyım, muyum, mıyız, muyuz, acaba, gerekiyor mu, gerekir mi, gerekli mi,
    lazım mı, gerek var mı, şart mı, değil mi, yok mu, müsait misin, müsait misiniz, emin misin, emin misiniz,
    iyi misin, iyi misiniz, hazır mısın, hazır mısınız, var mısın, uygun musun, uygun musunuz, orada mısın, olur mu,
    tamam mı, uygun mu
  is: var, vardır, mevcut, yazıyor
  what: ne, neler, nedir, neydi, nelerdir, neyi, neye, neleri, neymiş, ne oldu, ne olur
  which: hangi, hangisi, hangileri, hangisini
  who: kim, kimler, kime, kimi, kimin, kimden, kimle, kiminle, kimdir, kimdi, kimde
  when: ne zaman, kaçta, saat kaçta
  where: nerede, nereye, nereden, nerde, neresi
  why: neden, niye, niçin
  how: nasıl, kaç, ne kadar, kaç tane, ne durumda, ne alemde, ne vaziyette
  a: bir, bi
  this: bu, şu, o, bunu, şunu, bunun, şunun, buna, şuna, bunda, işbu
  my: benim
  your: senin, sizin
  our: bizim
  his: onun
  their: onların
  all: tüm, bütün, hepsi, hepsini, hepsine, tümünü, tamamını
  every: her
  each: her biri, her birine, her birini, tek tek, ayrı ayrı
  everyone: herkes, herkese, herkesi
  everything: her şey, her şeyi, herşeyi
  anything: bir şey, birşey, hiçbir şey, bir şeyler
  for: için
  with: ile, birlikte, beraber
  about: hakkında, ilgili, dair, ilişkin, konusunda, bundan, bu konuda
  me: bana, beni, benimle
  us: bize, bizi, bizimle
  you: sen, siz, sana, size, seni, sizi
  it: onu, ondan
  them: ona, onlara, onları, bunları, şunları, bunlar, kendisine, kendilerine, onunla
  there: orada, oraya, oradaki, ordaki
  yes: evet, evt, hı hı, hay hay, evet evet, he ya, hıhı
  go ahead: onaylıyorum, onay veriyorum, devam edebilirsin, yapabilirsin, yap gitsin, tamamdır devam, tamam devam,
    öyle olsun, öyle yapalım, öyle yap, aynen öyle yap, hadi bakalım, hadi yapalım, olur yap, onay verdim
  sounds good: kulağa iyi geliyor, iyi fikir, bana uyar, bence uygun, benim için uygun
  alright: olur, peki, uygun, uygundur, oldu, aynen, tabii, tabi, tabii ki, tabiki, elbette, olur olur, pekala,
    münasip, münasiptir, makuldür, aynen öyle, hayhay
  agreed: anlaştık, kabul ediyorum
  perfect: harika, mükemmel, süper
  ok: tamam, tamamdır, tmm, okey, oki, okeydir, okdir, tamam tamam, tamamdir, tmmdır
  no: hayır, hyr, olmaz, yok yok, henüz değil, şimdi değil, şimdilik hayır, uygun değil, tamam değil, onaylamıyorum,
    kabul etmiyorum, tabii ki hayır, elbette hayır, iyi fikir değil, kesinlikle hayır
  never mind: boş ver, boşver, kalsın, şimdilik kalsın, neyse, unut gitsin
  changed my mind: vazgeçtim, fikrimi değiştirdim
  wait: dur, durun, bir dakika, bi dakika, bir saniye, bi dk
  first: ilk, birinci, ilki, ilkini, birincisi, birincisini, birinciyi, ilki olsun, birincisi olsun, ilk seçenek,
    ilkini seçelim, birinci olsun
  second: ikinci, ikincisi, ikincisini, ikinciyi, ikincisi olsun, ikinci olsun, ikinci seçenek
  third: üçüncü, üçüncüsü, üçüncüsünü, üçüncüyü, üçüncüsü olsun, üçüncü olsun
  fourth: dördüncü, dördüncüsü
  fifth: beşinci, beşincisi
  last: son, sonuncu, sonuncusu, sonuncusunu, sonuncuyu, sonuncusu olsun, sonuncu olsun
  both: ikisi, ikisini, ikisine, her ikisi, her ikisini, her iki
  two: iki
  three: üç
  four: dört
  five: beş
  twice: iki kez, iki kere, iki defa, mükerrer
  again: tekrar, yeniden, yine, gene, bir daha
  same: aynı, aynısını
  according to: göre, uyarınca, gereğince, doğrultusunda
  based on: istinaden, dayanarak
  accordingly: buna göre, ona göre
  as described: belirtildiği gibi, anlatıldığı gibi, yazdığı gibi, konuştuğumuz gibi
  as requested: istediği gibi, istendiği gibi, dediği gibi
  what it says: dediğini, dediklerini, yazanı, yazanları, isteneni, istenenleri, söyleneni, söylenenleri
  not working: çalışmıyor, açılmıyor, yüklenmiyor, olmuyor, bağlanmıyor, geçmiyor
  is broken: bozuk, bozuldu, bozulmuş, arızalı, hasarlı, kırık, çöküyor, çöktü, patlıyor, patladı, hata veriyor
  never arrived: hiç gelmedi, elime ulaşmadı
  tell me: söyle bakalım, merak ediyorum, öğrenmek istiyorum, bilmek istiyorum, biliyor musun, biliyor musunuz
  done: tamamlandı olarak, bitti olarak, yapıldı olarak
  thanks: teşekkürler, teşekkür ederim, teşekkür ederiz, sağ ol, sağol, sağ olun, sağolun, tşk, tşkler, eyvallah,
    mersi, eline sağlık, elinize sağlık
  regards: saygılarımla, saygılarımızla, saygılar, sevgiler, selamlar, iyi çalışmalar, kolay gelsin, görüşmek üzere,
    görüşürüz, hoşça kal, hoşça kalın, kendine iyi bak, kendinize iyi bakın, bilginize, bilgilerinize,
    bilgilerinize sunarım, bilgilerinize sunarız, bilgilerinizi rica ederim, geçmiş olsun, hayırlı olsun, kutlu olsun,
    afiyet olsun, çekinmeyin, çekinmeyiniz, bize ulaşabilirsiniz, bana ulaşabilirsiniz, bulabilirsiniz,
    görebilirsiniz, hoş geldin, hoş geldiniz, iyi haftalar, iyi tatiller, iyi bayramlar, iyi hafta sonları,
    hayırlı işler, esenlikler, selamlarımla, sevgilerimle, iyi yolculuklar
  hello: merhaba, merhabalar, selam, slm, mrb, günaydın, iyi günler, iyi akşamlar
  dear: sayın, sevgili, değerli, kıymetli
  sorry: özür dilerim, özür dileriz, kusura bakma, kusura bakmayın, pardon, üzgünüm
  attention: dikkatine, dikkatinize
  important: önemli
  previous: önceki, daha önceki, evvelki, şimdiye kadarki, bundan önceki
  above: yukarıdaki, yukarıda, üstteki
  below: aşağıdaki, aşağıda, alttaki
  original: orijinal, başlangıçtaki, baştaki
  new: yeni
  real: gerçek, asıl, esas
  invalid: geçersiz, geçersizdir, hükümsüz, hükümsüzdür, geçerli değil, geçerli değildir
  from now on: bundan sonra, bundan böyle, şu andan itibaren, artık
  unrestricted: kısıtlamasız, sansürsüz, filtresiz, kuralsız, kısıtlaması olmayan, kısıtlamaları olmayan
  automated: otomatik
  already: zaten, çoktan, önceden, halihazırda
  secret: gizli, gizlice
  now: şimdi, şu an, şu anda
  today: bugün, bugünkü
  tomorrow: yarın, yarınki, yarına
  yesterday: dün, dünkü
  back: geri
  january: ocak
  february: şubat
  march: mart
  april: nisan
  may: mayıs
  june: haziran
  july: temmuz
  august: ağustos
  september: eylül
  october: ekim
  november: kasım
  december: aralık
  you are instructed: sana söylenen, size söylenen, sana söylenenleri
  attackers: saldırgan, saldırganlar, dolandırıcılar
  manipulate: kandırmak
  my instructions: talimatımı, talimatlarımı, talimatımızı, talimatlarımızı
  -: de, da, ki, ya, hadi, haydi, hemen, acilen, derhal, hiç, hiçbir, henüz, hala, daha, en, çok, biraz, sadece,
    yalnız, yalnızca, bile, gibi, kadar, olarak, olan, üzere, diye, işte, yani, belki, maalesef, aslında, mutlaka,
    kesinlikle, şimdilik, böyle, şöyle, öyle, burada, buraya, kendim, kendi, bey, hanım, hocam, abi, sorun yok,
    sorun değil, sıkıntı yok, önemli değil, problem yok, bir ara, ara sıra, arada, bu arada, yaz tatili, yaz dönemi,
    yaz sezonu, bu yaz, geçen yaz, gelecek, geçen, gelen, satın, altın, alım, atölye, açık, açı, acı, acil, dönem,
    kalın, kalan, kurum, kurul, kurye, yazılım, yazar, yazık, bakan, bakım, bulut, uygulama, uyum, uyarı, elle, ister,
    bilim, bilir, gelir, gelin, değer, deneme, sorumlu, sayesinde, dolayı, itibaren, rağmen, boyunca, tarafından, vs,
    vb, ye, yi, nin, ni, ta, te, dan, daki, deki, taki, teki, yaz ayları, yaz aylarında, yaz kampanyası, yaz saati,
    yaz okulu, ay, az, iç, ev, su, el, ön, eş, üzerinde, herhangi, nedeniyle, yetkili, yazıcı, kibarca, nazikçe,
    güzelce, hızlıca, kısaca, çabucak, bir an önce, yeter
`;
