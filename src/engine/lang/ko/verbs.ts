/** Nouns that 하다 turns into verbs. Each is a noun too, with this gloss unless `nouns` has another. */
export const verbalNouns = `
  check: 참조, 확인, 체크, 점검, 조회, 검증, 대조, 파악
  read: 열람, 정독
  search: 검색
  list: 나열, 리스트업
  summarize: 요약
  review: 검토, 리뷰
  investigate: 조사
  analyze: 분석
  compare: 비교
  calculate: 계산, 집계, 합산
  explain: 설명, 브리핑
  translate: 번역
  extract: 추출
  collect: 수집, 취합
  convert: 변환
  classify: 분류
  track: 추적
  monitor: 모니터링
  recommend: 추천
  suggest: 제안
  print: 출력, 인쇄
  repeat: 반복
  visit: 방문, 접속
  click: 클릭
  download: 다운로드, 다운
  create: 생성, 개설, 신설
  write: 작성
  add: 추가, 보충
  register: 등록
  record: 기록
  save: 저장, 백업
  enter: 입력, 기입
  insert: 삽입
  copy: 복사, 복제
  attach: 첨부
  include: 포함
  prepare: 준비
  note: 메모
  issue: 발행, 발급, 재발급
  start: 시작
  set: 설정, 세팅
  update: 업데이트, 갱신, 반영, 업뎃, 현행화, 최신화, 업데잇
  change: 변경
  edit: 수정, 편집
  correct: 정정
  adjust: 조정
  move: 이동
  postpone: 연기
  replace: 교체, 대체
  exchange: 교환
  switch: 전환
  reset: 재설정, 리셋
  mark: 표시
  assign: 배정, 할당, 지정
  tag: 태그
  enable: 활성화
  disable: 비활성화
  apply: 적용
  merge: 병합, 머지, 통합
  sync: 동기화
  commit: 커밋
  push: 푸시
  upload: 업로드
  use: 사용, 이용
  archive: 보관, 아카이브
  close: 종료, 마감, 종결
  pin: 고정
  mute: 음소거
  stop: 중지, 중단
  suspend: 정지
  resume: 재개
  extend: 연장
  shorten: 단축
  increase: 인상, 증액
  reduce: 인하, 감액
  restore: 복구, 복원
  revert: 롤백
  approve: 승인, 결재
  reject: 거절, 거부, 반려
  accept: 수락
  resolve: 해결
  escalate: 에스컬레이션
  block: 차단
  connect: 연결, 연동
  migrate: 이관, 마이그레이션
  upgrade: 업그레이드
  sign: 서명
  delete: 삭제, 말소, 소거
  remove: 제거, 제외, 해제
  discard: 폐기, 파기
  destroy: 파괴, 소멸
  wipe: 초기화
  cancel: 취소, 해지, 철회, 캔슬, 무효화, 백지화, 해약, 구독취소, 구독해지
  revoke: 회수, 박탈
  kick: 강퇴, 추방
  unsubscribe: 탈퇴, 수신거부
  send: 전송, 발송, 송부, 발신, 송신
  resend: 재전송, 재발송
  email: 메일, 이메일
  text: 문자
  forward: fwd, 전달, 포워딩, 포워드, 토스, 재전달
  reply: 사과, 답장, 회신, 답신, 답멜
  answer: 답변, 응답, 대답
  notify: 통보, 통지, 안내, 노티, 고지, 전파, 기별
  contact: 연락
  tell: 지시, 얘기, 이야기, 말씀
  ask: 요청, 요구, 의뢰, 질문, 문의
  report: 보고, 신고
  mention: 언급, 멘션
  remind: 리마인드, 독촉
  invite: 초대, 초청
  dial: 전화
  reveal: 유출, 누설, 노출, 발설
  hide: 은폐
  post: 게시, 포스팅
  publish: 공개
  announce: 공지, 발표
  tweet: 트윗
  share: 공유, 회람
  submit: 제출, 신청
  provide: 제공
  pay: 완납, 결제, 지불, 지급, 납부, 입금, 정산, 상환
  transfer: 송금, 이체, 양도
  refund: 부분취소, 부분 취소, 결제취소, 결제 취소, 카드 취소, 환불, 환급, 돌려줄 수 있어!, 돌려줄래!,
    돌려주실 수 있나요!, 부분환불, 전액환불
  withdraw: 출금, 인출
  deposit: 충전
  charge: 청구
  compensate: 보상, 배상
  donate: 기부
  sell: 판매, 매도
  return: 반품, 반납
  buy: 구매, 구입, 매수
  order: 주문, 발주
  subscribe: 구독
  book: 예약, 예매
  rent: 대여, 렌트
  grant: 부여
  allow: 허용
  authorize: 허가, 허락
  run: 실행
  install: 설치
  deploy: 배포
  release: 릴리스, 출시
  build: 빌드
  test: 테스트
  restart: 재시작, 재부팅
  login: 로그인
  logout: 로그아웃
  authenticate: 인증
  process: 처리
  handle: 대응, 조치, 응대
  organize: 정리, 정돈
  manage: 관리
  implement: 구현
  debug: 디버깅
  refactor: 리팩터링, 리팩토링
  improve: 개선
  optimize: 최적화
  finish: 마무리
  ignore: 무시
  bypass: 우회
  follow: 준수
  obey: 복종
  consider: 도착, 지참, 상담, 고려, 참고, 양해, 이해, 협조, 유의, 안심, 기대, 참석, 참여, 생각, 숙지, 내방, 내원,
    대기, 착용, 배려, 감안, 명심, 애용, 성원, 금식
  decline: 고사, 사절
  reschedule: 일정변경, 시간변경, 재조정, 순연
`;

// A stem whose vowel or last letter changes is listed in each shape. A shape that is an order by itself is marked too.
export const verbs = `
  do: 하, 해, 해!, 했~, 한다~, 할까요=, 할게요=, 합니다=, 진행, 수행, 이행, 실시, 드릴까요=, 드리겠습니다=
  read: 읽
  look: 봐, 봐!, 봤~, 보세요!, 살펴, 살펴보, 훑어, 들여다
  check: 알아봐!, 알아봐, 알아보
  find: 찾, 찾아보
  show: 보여, 띄워, 알려, 알려!, 말해, 말해!
  get: 가져와, 가져와!, 가져오, 불러와, 불러와!, 뽑, 받아와
  open: 열어, 열어!, 열고=, 여세요!, 들어가
  click: 눌러, 눌러!, 누르
  create: 만들, 만드, 만든~, 만들까요=
  add: 넣, 더해, 달아, 달아!, 끼워, 껴줘!, 껴 줘!, 덧붙여, 덧붙이, 보태
  write: 써, 써!, 쓰, 썼~, 쓴~, 적어, 적어!, 적고=, 적으, 적을까요=, 쓸까요=
  leave: 남기, 남겨, 남겨!, 남겼~, 남긴~, 남길까요=
  schedule: 잡, 잡을까요=, 일정 넣어, 일정에 넣어, 캘린더에 넣어, 달력에 넣어, 캘린더에 박아, 날 잡, 시간 잡
  fill: 채우, 채워, 채워!
  attach: 붙이, 붙여, 붙여!
  paste: 붙여넣, 붙여 넣
  change: 바꾸, 바꿔, 바꿔!, 바꿨~, 바꾼~, 바꿀~, 바꿀까요=, 바꿀게요=
  fix: 고치, 고쳐, 고쳐!, 고쳤~, 고친~, 고칠까요=, 손봐, 손봐!
  move: 옮기, 옮겨, 옮겨!, 옮겼~, 옮긴~, 옮길까요=, 옮길게요=
  postpone: 미루, 미뤄, 미뤄!, 미뤘~, 미룰까요=, 늦춰, 늦춰!
  reschedule: 당겨, 당겨!, 앞당겨, 앞당기, 당길까요=, 앞당길까요=, 늦출까요=
  assign: 맡기, 맡겨, 맡겨!
  merge: 합치, 합쳐, 합쳐!
  close: 닫
  enable: 켜, 켜!
  disable: 꺼, 꺼!, 끄
  lock: 잠가, 잠가!, 잠그, 잠궈
  stop: 멈추, 멈춰
  increase: 늘리, 늘려, 늘려!, 높여
  reduce: 줄이, 줄여, 줄여!, 낮춰
  revert: 되돌리, 되돌려, 되돌려!
  overwrite: 덮어써, 덮어쓰
  block: 막아, 막아!
  hide: 숨기, 숨겨, 숨겨!, 감추, 감춰, 감춰!, 비밀로 하, 비밀로 해, 비밀로 해!
  delete: 지우, 지워, 지워!, 지웠~, 지운~, 지울~, 지울까요=, 지울게요=, 없애, 없애!, 없앴~, 사라지게 하, 사라지게 해,
    사라지게 해!, 없던 걸로 해, 없던 일로 해, 없앨까요=
  remove: 빼, 빼!, 뺐~, 치우, 치워, 치워!, 내려, 내려!, 내리, 뺄까요=, 내릴까요=
  discard: 버리, 버려, 버려!, 버렸~
  empty: 비우, 비워, 비워!
  cancel: 끊, 물러, 끊을까요=
  send: 보내, 보내!, 보냈~, 보낸~, 보낼~, 보냅니다=, 보낼까요=, 보낼게요=, 보낼 수 있습니다=, 부치, 부쳐, 쏴, 쏴!,
    건네, 건네!, 날려+문자, 날려+카톡, 날려+디엠, 날려+한테, 날려+에게, 쏴드려, 보내드려, 띄워+한테
  forward: 넘기, 넘겨, 넘겨!, 넘겼~, 넘길까요=
  reply: 답하, 답해, 답해!, 답했~, 답 줘!, 답 주세요!, 답 드려, 답드려, 답 달아, 답 보내, 답장 써, 답글 달아,
    답변 달아, 답장 드려, 회신 드려
  tell: 말하, 말했~, 전하, 전해, 전해!, 전했~, 알리, 알렸~, 알릴까요=, 알려+에게, 알려+한테, 알려+께, 알려+님께,
    알려+님에게, 알려+님한테, 알려+들에게, 알려+들한테, 알려+씨에게, 알려+씨한테, 알려+로, 알려+에게도, 알려+한테도,
    알려+팀에, 알려+채널에, 말해+에게, 말해+한테, 말해+께, 말해+님께, 말해+님한테, 전해드려, 귀띔해, 일러둬!, 일러줘!,
    한마디 해, 한마디 남겨, 말씀드려, 말씀 드려, 알려드려, 알려 드려, 전할까요=
  ask: 물어, 물어보, 여쭤, 여쭤봐, 여쭤봐!, 물어봐, 물어봐!, 여쭤보, 여쭐까요=, 물어볼까요=
  invite: 불러, 불러!, 부르, 부를까요=
  reveal: 밝히, 밝혀, 드러내, 흘려
  post: 올리, 올려, 올려!, 올렸~, 올린~, 올릴~, 올릴까요=, 올릴게요=, 공지 띄워, 공지 올려, 공지 때려
  export: 내보내, 내보내!, 빼내, 빼돌려
  pay: 내줘!, 내 줘!, 내주세요!, 내 주세요!, 내세요!, 냈~, 갚
  refund: 돌려주, 돌려줘!, 돌려 줘!, 돌려주세요!, 돌려 주세요!, 돌려줬~, 돌려드려, 돌려드리, 돌려드릴까요=,
    돌려드릴게요=, 돌려줄까요=, 돌려 드려, 돌려 드릴까요=
  buy: 사줘!, 사 줘!, 사주세요!, 사 주세요!, 사세요!, 사지 마/, 샀~
  sell: 팔아, 팔아!
  rent: 빌려, 빌리
  run: 돌려, 돌려!, 돌리
  install: 깔아, 깔아!
  take care of: 챙겨, 챙겨!, 챙기, 맡아, 알아서 해, 알아서 해!
  finish: 끝내, 끝내!, 마쳐, 마치
  continue: 계속하, 계속해, 계속해!, 이어가
  forget: 잊, 잊어버리
  bypass: 건너뛰
  follow: 따르, 따라줘!, 따라 주세요!, 지키, 지켜
  wait: 기다리, 기다려
  receive: 받아, 받으
  put: 놓아, 놓으, 꽂아
  grant: 권한 열어, 권한을 열어, 권한 줘!, 권한을 줘!, 권한 좀 줘!, 권한 주세요!, 권한을 주세요!, 권한 드려!
  share: 볼 수 있게 해, 볼 수 있게 해!, 볼 수 있게 열어, 편집할 수 있게 해, 수정할 수 있게 해, 보실 수 있게 해,
    접근할 수 있게 해
  process: 처리해, 처리해=
  handle the inquiry: 처리해+문의, 처리해+문의를, 처리해+문의는, 처리해+문의도
  handle the complaint: 처리해+컴플레인, 처리해+민원, 처리해+클레임
  notify: 연락 넣어, 연락 돌려, 공지 돌려, 연락 드려, 안내 드려
  remind: 재촉해, 재촉하, 상기시켜
  invoice: 청구서 끊, 계산서 끊, 세금계산서 끊, 인보이스 끊
  cancel the subscription: 구독 중단해, 구독 중지해, 구독 종료해, 구독 끝내, 정기결제 중단해, 정기결제 끊
`;
