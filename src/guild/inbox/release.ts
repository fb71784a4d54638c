// An item is delivered when its last hold is lifted.

import type { InboxHold, InboxItem } from '../../platform/database/models.js'
import { readRows, rowOf } from '../../platform/database/rows.js'
import { slice } from '../kernel/deciding/slices.js'
import type { Step } from '../kernel/step.js'
import { signalDelivered } from './items.js'
import type { RoomRules } from './room-rules.js'
import { isMuted } from './room-rules.js'

const ITEM = rowOf('InboxItem', 'item')

// A room's holds and an agent's hourly limit are lifted under different locks, so the items are locked too.

const heldInRoom = slice(
  'items held in a room',
  ({ tx }, roomId: string) => readRows(tx, ITEM)`/* lockHeldInRoom */
    SELECT ${ITEM.json} FROM inbox_items AS item
    WHERE room_id = ${roomId}::uuid AND delivered_at IS NULL ORDER BY id FOR NO KEY UPDATE`,
  { locks: 'inbox items' },
)

const heldByLimit = slice(
  'items held by a limit',
  ({ tx }, agentId: string) => readRows(tx, ITEM)`/* lockHeldByLimit */
    SELECT ${ITEM.json} FROM inbox_items AS item
    WHERE charged_to_id = ${agentId}::uuid AND delivered_at IS NULL AND 'WAKE_LIMIT' = ANY (holds)
    ORDER BY id FOR NO KEY UPDATE`,
  { locks: 'inbox items' },
)

function itemsHeldIn({ copy }: Step, roomId: string): InboxItem[] {
  copy.adoptAll('InboxItem', copy.readOrAssume(heldInRoom(roomId), []))
  return copy.rows('InboxItem').filter((item) => item.roomId === roomId && !item.deliveredAt)
}

function setHolds(step: Step, items: InboxItem[], holdsOf: (item: InboxItem) => InboxHold[]): void {
  for (const item of items) {
    const holds = holdsOf(item)
    step.copy.update('InboxItem', item, { holds, deliveredAt: holds.length > 0 ? null : step.now })
  }
  signalDelivered(step, items)
}

function liftHold(step: Step, items: InboxItem[], lifted: InboxHold): InboxItem[] {
  const held = items.filter(({ holds }) => holds.includes(lifted))
  setHolds(step, held, ({ holds }) => holds.filter((hold) => hold !== lifted))
  return held
}

/** Lifts the brake from a room's items, and returns those that it held. */
export function releaseBrake(step: Step, roomId: string): InboxItem[] {
  return liftHold(step, itemsHeldIn(step, roomId), 'BRAKE')
}

/** Lifts an agent's hourly limit from the items that it caused, and returns those that it held. */
export function releaseWakeLimit(step: Step, agentId: string): InboxItem[] {
  const items = step.copy.adoptAll('InboxItem', step.copy.read(heldByLimit(agentId)))
  return liftHold(step, items, 'WAKE_LIMIT')
}

/**
 * Gives every held item of a room the holds that its stop, mutes and relay now call for, and delivers
 * those that are left with none. Call it after any of those changes, under the room's lock. Then
 * whatever lifts the brake or the hourly limit finds the item still held.
 */
export function judgeHolds(step: Step, room: RoomRules, isRelayRunning: boolean): void {
  setHolds(step, itemsHeldIn(step, room.id), ({ kind, recipientId, chargedToId, holds }) => {
    const isTalk = kind === 'MESSAGE'
    const isFromMuted = isTalk && chargedToId !== null && isMuted(room, chargedToId)
    const applies: Record<InboxHold, boolean> = {
      STOP: room.stopped,
      MUTE: isMuted(room, recipientId) || isFromMuted,
      RELAY: isTalk && isRelayRunning,
      BRAKE: holds.includes('BRAKE'),
      WAKE_LIMIT: holds.includes('WAKE_LIMIT'),
    }
    return (Object.keys(applies) as InboxHold[]).filter((hold) => applies[hold])
  })
}
