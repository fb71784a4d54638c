import { z } from 'zod'
import { type Relay } from '../../../platform/database/models.js'
import { isMuted } from '../../inbox/wake.js'
import { command } from '../../kernel/command.js'
import { returns } from '../../kernel/graphql/payload.js'
import { reference } from '../../kernel/input.js'
import { requireById } from '../../kernel/references.js'
import { notFound, Refusal } from '../../kernel/refusal.js'
import { lockPartyRoom } from '../rooms/rooms.js'
import { endRelay } from './ending.js'
import { withTurns } from './relays.js'

export function requireRunning(relay: Relay): void {
  if (relay.status !== 'RUNNING') {
    throw new Refusal(
      'INVALID_TRANSITION',
      'The relay is already over. Go on in its room as usual.',
    )
  }
}

export const relayEnd = command({
  name: 'relayEnd',
  description:
    'Ends a relay before its last turn. For a person in its room, its starter, its speakers and moderators.',
  by: 'actor',
  changesRights: false,
  input: z.object({ id: reference.describe("The relay's id.") }),
  async lock(step, { id }) {
    const { tx, caller } = step
    const { partyId } = await requireById('relay', ['id', id], (where) =>
      tx.relay.findUnique({ where }),
    )
    const room = await lockPartyRoom(step, partyId, 'id')
    if (!caller.isModerator && !room.attendees.some((each) => each.actorId === caller.rootId)) {
      // To an outsider a relay looks just like one that does not exist, in their audit entries too.
      step.commandLog.subject = undefined
      step.commandLog.links = {}
      throw notFound('relay', 'id')
    }
    return { room, relay: await tx.relay.findUniqueOrThrow({ where: { id }, include: withTurns }) }
  },
  right({ room, relay }) {
    const involved = [relay.starterId, ...relay.turns.map((turn) => turn.speakerId)]
    const message =
      'Only a person in the room, or its starter or a speaker who is not muted, can end a relay. Ask one of them.'
    return {
      holdings: room.attendees.filter(
        ({ actor }) => actor.member || (involved.includes(actor.id) && !isMuted(room, actor.id)),
      ),
      moderators: true,
      otherwise: new Refusal('FORBIDDEN', message),
    }
  },
  async run(act, _input, { room, relay }) {
    requireRunning(relay)
    await endRelay(act, room, relay, 'ENDED')
    return { relay: relay.id }
  },
  payload: { relay: returns.entity('Relay', 'The relay, if you may read it.') },
})
