// These types are what the guild and a chat platform say to each other, in terms that belong to no
// platform. All text here is plain: a platform must show it as it is, and never read markup in it.

export type ChatLanguage = 'zh' | 'en'

export interface ChatUser {
  /** The platform's id of the user, which means something only together with the app's id. */
  openId: string
  name: string
  /** It is set where the platform says that whoever is mentioned is a bot. */
  isBot?: boolean
}

export type Part = { text: string } | { mention: ChatUser }

export interface HeardMessage {
  /** It is the same each time that the platform delivers this message. */
  messageId: string
  chatId: string
  isDirect: boolean
  /** The platform's event may lack the sender's name. */
  sender: { openId: string; name?: string; isBot: boolean }
  /**
   * Mentions of the bridge's own bot are left out. What is not text becomes a short placeholder.
   */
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

/**
 * A `passing` failure ends by itself, and a `setup` one needs a person to mend it. With `content`,
 * the platform will never take this message.
 */
export type FailureKind = 'passing' | 'setup' | 'content'

type ButtonValue = Record<string, string>

export interface Button {
  label: string
  style: 'primary' | 'danger'
  value: ButtonValue
}

export interface Card {
  title: string
  tone: 'neutral' | 'waiting' | 'good' | 'bad'
  lines: string[]
  buttons?: Button[]
}

export interface Press {
  openId: string
  messageId: string
  value: ButtonValue
}

/** The answer to a press, which is shown only to whoever pressed. */
export interface PressAnswer {
  done: boolean
  text: string
}

export type Address = { chatId: string } | { openId: string }

/** The heading says who speaks, such as "ORION" or "【第1轮·小信】". */
export type Content = { heading?: string; parts: Part[] } | { card: Card }
