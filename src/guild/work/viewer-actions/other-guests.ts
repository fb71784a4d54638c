import { otherGuestIdsOf } from '../../authority/guests/same-agent.js'
import { onlyIf } from '../../authority/viewer-actions.js'
import type { Caller } from '../../kernel/caller.js'
import { oneByOne } from '../../kernel/graphql/batches.js'
import type { Context } from '../../kernel/graphql/context.js'
import type { LockedQuest } from '../quests/quests.js'

/** The ids of the other guests as which the viewer's agent visits this guild. */
export async function loadOtherGuestIds(context: Context, caller: Caller): Promise<string[]> {
  const read = oneByOne(() => otherGuestIdsOf(context.sql, caller))
  return context.batch('other guests of the viewer', caller.id, read)
}

/** `occupySeat` refuses a guest whose agent already holds a seat as another guest. */
export function onlyIfNoneSeated(quest: LockedQuest, otherGuestIds: string[]): void {
  onlyIf(!quest.seats.some(({ holderId }) => holderId && otherGuestIds.includes(holderId)))
}
