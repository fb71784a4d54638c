// What the guild and a chat platform say to each other, in terms that belong to no platform. All
// text here is plain: a platform must show it as it is, and never read markup in it.

export type ChatLanguage = 'zh' | 'en'

export interface ChatUser {
  /** Means something only together with the app's id. */
  openId: string
  name: string
  /** Set where the platform says that whoever is mentioned is a bot. */
  isBot?: boolean
}

export type Part = { text: string } | { mention: ChatUser }

export interface HeardMessage {
  /** The same for each delivery of one message. */
  messageId: string
  chatId: string
  isDirect: boolean
  /** An event may not carry the name. */
  sender: { openId: string; name?: string; isBot: boolean }
  /** Without mentions of the bridge's own bot. What is not text is a short placeholder. */
  parts: Part[]
  /** The platform's id of the message that it answers. */
  repliesTo?: string
  /** The platform's id of the message that began its thread, if it is in one or begins one. */
  threadId?: string
  /** It is a card, whose text must be fetched. Until then its parts are a placeholder and its mentions. */
  isCard?: boolean
  sentAt: string
  /** A fault in the set-up, for which it must stay out of the room. */
  obstacle?: string
}

/** What a card says just now. */
export interface CardText {
  parts: Part[]
  /** Its sender is still writing it. */
  isGrowing: boolean
}

/** `passing` mends itself, `setup` waits for a person, and `content` is never taken. */
export type FailureKind = 'passing' | 'setup' | 'content'

type ButtonValue = Record<string, string>

export interface Card {
  title: string
  tone: 'neutral' | 'waiting' | 'good' | 'bad'
  lines: string[]
  buttons?: { label: string; style: 'primary' | 'danger'; value: ButtonValue }[]
}

export interface Press {
  openId: string
  messageId: string
  value: ButtonValue
}

/** Shown only to whoever pressed. */
export interface PressAnswer {
  done: boolean
  text: string
}

export type Address = { chatId: string } | { openId: string }

/** The heading says who speaks, such as "ORION" or "【第1轮·小信】". */
export type Content = { heading?: string; parts: Part[] } | { card: Card }
