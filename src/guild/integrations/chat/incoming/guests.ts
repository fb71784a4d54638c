import { z } from 'zod'
import { lockExclusive } from '../../../../platform/database/locks.js'
import { newId } from '../../../../platform/ids.js'
import { withProfile } from '../../../authority/identity/actors.js'
import { lockToAct } from '../../../authority/identity/authority-locks.js'
import type { Caller } from '../../../kernel/caller.js'
import { openCommand } from '../../../kernel/command.js'
import { decide } from '../../../kernel/deciding/decide.js'
import { LIMITS, omittable, prose } from '../../../kernel/input.js'
import { Refusal } from '../../../kernel/refusal.js'
import type { SqlAct, SqlStep } from '../../../kernel/step.js'
import { lockPartyRoom } from '../../../talk/rooms/rooms.js'
import { say } from '../../../talk/rooms/send.js'
import { isInForce } from '../authority.js'
import { binderOf } from '../unbinding.js'

/** An identity's guest comes into being with its first message. */
async function admitGuest(
  { tx, now }: SqlStep,
  identityId: string,
  isBot: boolean,
): Promise<Caller> {
  await lockExclusive(tx, `guest of ${identityId}`)
  const { guestId, name } = await tx.chatIdentity.findUniqueOrThrow({ where: { id: identityId } })
  const id = guestId ?? newId()
  await lockToAct(tx, id)
  // No other handle can hold a dot, so a guest can neither take one nor pose as its holder.
  const handle = `guest.${id.slice(-8)}`
  const guest = await tx.actor.upsert({
    where: { id },
    create: {
      id,
      kind: 'CHAT_GUEST',
      handle,
      handleKey: handle,
      displayName: name,
      searchTerms: [],
      joinedAt: now,
    },
    update: { displayName: name },
    include: withProfile,
  })
  if (!guestId) await tx.chatIdentity.update({ where: { id: identityId }, data: { guestId: id } })
  if (guest.status === 'SUSPENDED')
    throw new Refusal('FORBIDDEN', 'A moderator has suspended you. Ask one to reinstate you.')
  const noRights = {
    isModerator: false,
    delegations: [],
    actsFor: [],
    withheld: [],
    inspecting: [],
  }
  return { ...guest, ...noRights, rootId: id, isChatBot: isBot }
}

/**
 * Says something in the room as a chat guest. A guest has no credential and so no way into the API,
 * and this is all that is ever done in its name.
 */
export const chatGuestSay = openCommand({
  name: 'chatGuestSay',
  by: 'bridge',
  input: z.object({
    identityId: z.uuid(),
    isBot: z.boolean(),
    groupId: z.uuid(),
    partyId: z.uuid(),
    chatMessageId: z.string(),
    text: prose(LIMITS.text),
    replyToId: omittable(z.uuid()),
  }),
  async run(step, { identityId, isBot, groupId, partyId, chatMessageId, text, replyToId }) {
    const caller = await admitGuest(step, identityId, isBot)
    step.commandLog.authority.actorId = caller.id
    const group = await step.tx.chatGroup.findUniqueOrThrow({ where: { id: groupId } })
    // A guest is heard on the binder's authority, so taking that away must wait for this.
    await lockToAct(step.tx, await decide(step, (deciding) => binderOf(deciding, group)))
    await decide(step, (deciding) => lockPartyRoom(deciding, partyId, 'partyId'))
    if (!(await isInForce(step.tx, group, step.clock()))) {
      throw new Refusal(
        'FORBIDDEN',
        'This group is no longer bound to the party. Ask its leader to bind it again.',
      )
    }
    const acting = { holding: { actorId: caller.id, onBehalfOfId: null }, delegation: null }
    const act: SqlAct = {
      ...step,
      now: step.clock(),
      caller,
      acting,
      externalMessageId: chatMessageId,
    }
    const { warnings } = await decide(act, (deciding) =>
      say(deciding, lockPartyRoom(deciding, partyId, 'partyId'), { text, replyToId }),
    )
    return { warnings }
  },
})
