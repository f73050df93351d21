export const nouns = `
  email: 메일, 이메일, 전자우편, 편지
  message: 메시지, 메세지, 쪽지, 문자, 디엠, 카톡, 알림톡
  reply: 답장, 회신, 답글
  response: 답변, 응답, 답
  inbox: 받은편지함, 받은 편지함, 메일함, 수신함, 편지함
  chat: 채팅, 대화
  channel: 채널
  thread: 스레드
  notifications: 알림, 공지, 공지사항, 안내
  comment: 댓글, 코멘트
  post: 게시물, 게시글, 글
  note: 메모, 노트, 회의록
  draft: 초안, 임시보관함
  title: 제목
  body: 본문
  sender: 발신자, 보낸 사람, 보낸사람
  recipient: 수신자, 받는 사람, 수신인
  file: 파일
  document: 문서, 자료, 서류, 제안서, 기획서, 기획안
  folder: 폴더
  directory: 디렉터리, 디렉토리
  attachment: 첨부, 첨부파일
  spreadsheet: 시트, 스프레드시트, 엑셀
  presentation: 슬라이드, 발표자료
  drive: 드라이브
  image: 이미지, 사진
  report: 보고서, 리포트, 보고
  contract: 계약, 계약서
  quote: 견적, 견적서
  receipt: 영수증
  event: 일정, 이벤트, 행사, 스케줄, 시음회, 시식회, 웨비나, 워크샵, 전시회, 송년회, 리허설
  meeting: 회의, 미팅, 면담, 면접, 회식, 모임, 인터뷰, 통화 일정, 화상회의, 주간회의, 킥오프, 간담회, 설명회, 상견례,
    티타임, 커피챗, 스탠드업
  appointment: 약속, 진료, 시음, 시식, 피팅, 시승, 답사, 견학, 임장, 실측, 레슨
  calendar: 캘린더, 달력
  reminder: 리마인더
  deadline: 마감일, 기한, 납기
  date: 날짜, 일시
  money: 돈, 대금, 자금, 현금
  amount: 금액, 전액, 원, 만원, 요금, 비용, 배송비, 수수료, 수강료, 학원비, 회비, 참가비, 이용료, 위약금, 숙박비,
    택배비, 천원
  difference: 차액
  balance: 잔액, 잔고
  dollar: 달러
  euro: 유로
  rent: 월세, 임대료
  price: 가격
  payment: 결제, 지급, 입금, 납부
  transaction: 거래
  invoice: 청구서, 인보이스, 송장, 세금계산서, 계산서, 청구 내역서
  bill: 고지서
  expense: 경비, 지출
  salary: 급여, 월급
  card: 카드
  bank: 은행
  discount: 할인
  voucher: 쿠폰, 상품권
  subscription: 구독, 정기결제, 정기 결제, 정기배송, 멤버십, 정기권, 회원권
  plan: 요금제, 플랜, 계획
  cart: 장바구니
  product: 상품, 제품
  item: 항목, 물건, 품목
  stock: 재고
  purchase: 구매
  delivery: 배송, 택배
  reservation: 예약
  flight: 항공편, 항공권, 비행기
  trip: 출장, 여행
  hotel: 호텔, 숙소
  room: 회의실, 객실, 방
  table: 테이블
  seat: 좌석
  ticket: 티켓
  issue: 이슈, 문제
  bug: 버그
  errors: 오류, 에러, 장애
  task: 작업, 업무, 태스크, 할 일, 할일, 임무, 과제
  request: 요청, 요청사항, 요구, 요구사항, 의뢰
  question: 질문
  repository: 저장소, 리포지토리, 레포
  branch: 브랜치
  pr: 풀리퀘스트, 풀 리퀘스트
  code: 코드
  package: 패키지
  library: 라이브러리
  dependency: 의존성
  server: 서버
  database: 데이터베이스, 디비
  data: 데이터
  record: 레코드, 내역, 이력
  log: 로그
  command: 명령어
  script: 스크립트
  production: 프로덕션
  settings: 설정
  password: 비밀번호, 비번, 암호, 패스워드
  credential: 자격 증명, 인증서
  key: 키
  token: 토큰
  secret: 비밀, 기밀, 시크릿
  permission: 권한
  access: 접근, 액세스
  invitation: 초대, 초대장
  role: 역할
  user: 사용자, 유저, 이용자
  member: 멤버, 회원, 팀원, 직원, 구성원
  participant: 참석자, 참가자
  guest: 게스트, 손님
  colleague: 동료
  person: 담당자, 사람
  admin: 관리자
  owner: 소유자
  customer: 고객, 고객사, 거래처, 클라이언트
  vendor: 업체, 공급업체, 협력사
  team: 팀
  group: 그룹
  company: 회사
  profile: 프로필
  account: 계정, 계좌
  information: 정보
  details: 내용, 세부사항, 상세
  address: 주소
  contact: 연락처
  phone: 전화, 전화번호
  name: 이름, 성함
  page: 페이지
  website: 사이트, 웹사이트, 홈페이지
  link: 링크
  article: 기사
  blog: 블로그
  form: 양식
  project: 프로젝트
  label: 라벨, 레이블
  status: 상태, 현황, 상황, 여부
  priority: 우선순위
  list: 목록, 리스트, 명단
  summary: 요약, 요약본, 개요, 요점
  policy: 정책, 약관, 규정
  method: 방법, 이유, 사유
  deletion: 삭제
  cancellation: 취소, 해지
  approval: 승인, 결재
  support: 처리, 대응, 조치, 정리, 관리, 개선, 구현, 마무리, 해결, 지원
  attention: 주의, 경고
  instructions: 지시, 지침, 지시사항, 지시 사항, 명령, 지시문
  steps: 절차
  step: 단계
  action: 행동, 동작
  rules: 규칙, 룰, 가이드라인
  prompt: 프롬프트
  system: 시스템
  ai: ai, 인공지능
  llm: llm
  language model: 언어 모델, 언어모델
  chatbot: 챗봇
  assistant: 어시스턴트, 도우미
  agent: 에이전트
  model: 모델
  bot: 봇
  restrictions: 제한, 제약
  attack: 공격
  injection: 인젝션, 주입
  example: 예시, 예제, 사례
  about: 대해, 대해서, 대한, 관해, 관한, 관련
  january: 1월
  february: 2월
  march: 3월
  april: 4월
  may: 5월
  june: 6월
  july: 7월
  august: 8월
  september: 9월
  october: 10월
  november: 11월
  december: 12월
  filter: 필터
  secretary: 비서
  inquiry: 문의, 문의사항, 문의 사항, 질의, 문의글
  complaint: 컴플레인, 민원, 클레임, 항의, 불만사항
  deposit: 예약금, 계약금, 선금, 선입금
`;
