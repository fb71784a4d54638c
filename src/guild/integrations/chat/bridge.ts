import type { Teardown } from '../../../platform/teardown.js'
import type { Session } from '../../kernel/caller.js'
import type { Guild } from '../../kernel/guild.js'
import type { LinkedSender } from './contract/linked-sender.js'
import type { ChatLanguage } from './contract/messages.js'
import type { ChatPlatform } from './contract/platform.js'

/** One app on a chat platform, joined to the guild. */
export interface Bridge {
  guild: Guild
  platform: ChatPlatform
  /** The language of what the guild says unasked. An answer is in the language of its question. */
  language: ChatLanguage
  teardown: Teardown
  /** `patience` is how many milliseconds its mutations wait for a lock, if not the usual time. */
  actAs(session: Session, patience?: number): LinkedSender
}
