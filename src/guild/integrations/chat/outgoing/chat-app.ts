import type { ChatLanguage, Content } from '../contract/messages.js'

/** What the guild must know of an app to decide what it says there. */
export interface ChatApp {
  appId: string
  language: ChatLanguage
  /** The least time between two calls for one chat, in milliseconds. */
  pause: number
  hasOwnApp(handle: string): boolean
  split(content: Content): Content[]
}
