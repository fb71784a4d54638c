import type {
  Address,
  Card,
  CardText,
  Content,
  FailureKind,
  HeardMessage,
  Press,
  PressAnswer,
} from './messages.js'

/** Why a platform did not take a call. Its message is for people, and holds no secret. */
export class ChatFailure extends Error {
  override name = 'ChatFailure'

  constructor(
    message: string,
    readonly kind: FailureKind,
    /** The milliseconds to wait, where the platform has said how long. */
    readonly retryAfter?: number,
  ) {
    super(message)
  }
}

export interface ChatListener {
  /**
   * It must resolve within the platform's time for an acknowledgement. If it throws, the message
   * comes again.
   */
  hear(message: HeardMessage): Promise<void>
  press(press: Press): Promise<PressAnswer>
}

export interface Sending {
  /** The platform sends a message only once for each key, so a call can be repeated. */
  key: string
  to: Address
  content: Content
  /** The handle, without its @, of an agent that has an app of its own. */
  as?: string
  /** The message that began the thread in which it belongs. If that is gone, it goes to the chat. */
  threadId?: string
}

/** One app on one chat platform. Its calls fail with a `ChatFailure`. */
export interface ChatPlatform {
  /** The platform's name for the server's log, such as "Feishu". */
  readonly name: string
  readonly appId: string
  /** The least time between two calls for one chat, in milliseconds. */
  readonly pause: number

  /** Keeps connecting in the background, until the returned function is called. */
  listen(listener: ChatListener): () => Promise<void>
  /** Whether an agent sends through an app of its own. */
  hasOwnApp(handle: string): boolean
  /** Returns someone's name, or null if the platform does not tell it. */
  nameOf(chatId: string, openId: string): Promise<string | null>
  /** Fetches a card's text. It returns null if the sender has taken the card back. */
  readCard(message: HeardMessage): Promise<CardText | null>
  /** Cuts content into pieces that each fit into one message, and loses none of it. */
  split(content: Content): Content[]
  /** Returns the platform's id of the message. */
  send(sending: Sending): Promise<string>
  updateCard(messageId: string, card: Card): Promise<void>
}

/** A group that is bound to a party, for a platform's doctor to check. */
export interface BoundGroup {
  appId: string
  chatId: string
  partyName: string
  problem: string | null
  /** The handles of those on the party's roster, without their @. */
  handles: string[]
}
