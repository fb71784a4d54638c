import { z } from 'zod'
import { later, MINUTE } from '../../../platform/clock.js'
import { quoted } from '../../../platform/text.js'
import { at, requireActor, rootOf } from '../../authority/identity/actors.js'
import { sqlCommand } from '../../kernel/command.js'
import { decide } from '../../kernel/deciding/decide.js'
import { returns } from '../../kernel/graphql/payload.js'
import { LIMITS, line, reference } from '../../kernel/input.js'
import { notFound } from '../../kernel/refusal.js'
import type { SqlAct } from '../../kernel/step.js'
import { findRoom } from '../../talk/rooms/room-store.js'
import { announceInRoom, lockRoomById, roomName } from '../../talk/rooms/rooms.js'
import { lockParty, partyName } from '../../work/parties/parties.js'

const INSPECTION_MINUTES = 60

const reason = line(LIMITS.title).describe('Why. Seen by those inside.')

async function openToCaller(
  { tx, now, caller }: SqlAct,
  subjectId: string,
  why: string,
): Promise<void> {
  const expiresAt = later(now, INSPECTION_MINUTES * MINUTE)
  await tx.inspection.create({
    data: { moderatorId: caller.id, subjectId, reason: why, expiresAt },
  })
}

sqlCommand({
  name: 'partyInspect',
  description: `As a moderator, opens a party's room, tasks and deliverables to you for ${INSPECTION_MINUTES} minutes. It is audited, and the party is told.`,
  by: 'moderator',
  input: z.object({ id: reference.describe("The party's id, or its quest's code."), reason }),
  lock: (step, { id }) => decide(step, (deciding) => lockParty(deciding, id, 'id')),
  async run(act, input, party) {
    await openToCaller(act, party.id, input.reason)
    const summary = `${at(act.caller)} is inspecting ${partyName(party)}: ${quoted(input.reason)}`
    act.commandLog.emit({ kind: 'PARTY_INSPECTED', summary, to: 'party' })
    return { party: party.id }
  },
  payload: { party: returns.entity('Party', 'The party, which you can now read.') },
})

sqlCommand({
  name: 'directRoomInspect',
  description: `As a moderator, opens the direct room of two actors to you for ${INSPECTION_MINUTES} minutes. It is audited, and they are told.`,
  by: 'moderator',
  input: z.object({
    actorId: reference.describe('The id or handle of one of the two.'),
    otherId: reference.describe('That of the other.'),
    reason,
  }),
  async lock(step, { actorId, otherId }) {
    const one = await requireActor(step.tx, actorId, 'actorId')
    const other = await requireActor(step.tx, otherId, 'otherId')
    const room = await findRoom(step.tx, rootOf(one), other.id)
    if (!room) throw notFound(`partner in a direct room of ${at(one)}`, 'otherId')
    return decide(step, (deciding) => lockRoomById(deciding, room))
  },
  async run(act, input, room) {
    await openToCaller(act, room.id, input.reason)
    const summary = `${at(act.caller)} is inspecting ${roomName(room)}: ${quoted(input.reason)}`
    announceInRoom(act, room, { kind: 'ROOM_INSPECTED', summary })
    return { room: room.id }
  },
  payload: { room: returns.entity('Room', 'The room, which you can now read.') },
})
