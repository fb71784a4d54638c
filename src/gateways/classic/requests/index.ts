import type { Handler } from './handler.js'
import { identityRequests } from './identity.js'
import { messageRequests } from './messages.js'
import { partyRequests } from './parties.js'
import { questRequests } from './quests.js'
import { taskRequests } from './tasks.js'

export const HANDLERS: ReadonlyMap<string, Handler> = new Map(
  [identityRequests, questRequests, partyRequests, taskRequests, messageRequests].flatMap((group) =>
    Object.entries(group),
  ),
)
