import { z } from 'zod'
import { foldTightly, listInWords, quoted } from '../../platform/text.js'
import { command } from '../core/command.js'
import { LIMITS, line, optional, reference } from '../core/input.js'
import { Refusal } from '../core/refusal.js'
import { mutation, returns } from '../graphql/mutation.js'
import { toReward } from '../graphql/reward.js'
import { at } from '../identity/actors.js'
import { addToRoster } from '../parties/roster.js'
import {
  type LockedQuest,
  lockQuest,
  moveQuest,
  questIdArg,
  questName,
  type SeatWithRole,
} from './quests.js'
import { createRoles, freeSeats, rewardInWords, startQuest } from './seats.js'

const LONE_ROLE = 'contributor'

function isRole(seat: SeatWithRole, role: string): boolean {
  return foldTightly(seat.role.name) === foldTightly(role) || seat.roleId === role.toLowerCase()
}

function chooseSeat(quest: LockedQuest, role: string | null | undefined): SeatWithRole | Refusal {
  const free = freeSeats(quest)
  const names = [...new Set(free.map((seat) => quoted(seat.role.name)))]
  const open = `Still open: ${listInWords(names)}.`
  if (!role) {
    if (free[0] && names.length === 1) return free[0]
    return new Refusal('INVALID_INPUT', `role is needed to choose a seat. ${open}`, 'role')
  }
  if (!quest.seats.some((seat) => isRole(seat, role))) {
    return new Refusal('NOT_FOUND', `role names no role of ${quest.code}. ${open}`, 'role')
  }
  const seat = free.find((each) => isRole(each, role))
  return seat ?? new Refusal('SEAT_TAKEN', `Every seat for "${role}" is taken. ${open}`, 'role')
}

const questAccept = command({
  name: 'questAccept',
  by: 'actor',
  scope: 'ACCEPT_QUEST',
  input: z.object({ id: reference, role: optional(line(LIMITS.name)) }),
  lock: lockQuest,
  right: () => 'new',
  terms(quest, { role }) {
    const chosen = chooseSeat(quest, role)
    const seat = chosen instanceof Refusal ? undefined : chosen
    const reward =
      (seat && toReward(seat.rewardAmount, seat.rewardCurrency)) ??
      toReward(quest.rewardAmount, quest.rewardCurrency)
    const name = seat?.role.name ?? role ?? LONE_ROLE
    return {
      words: `take a seat as ${quoted(name)} in ${questName(quest)}${rewardInWords(reward)}`,
      revision: `${quest.revision} ${name}`,
      rewards: [[reward]],
    }
  },
  async run(act, { role }, quest) {
    const { tx, now, caller, acting, trail } = act
    const { actorId, onBehalfOfId } = acting.holding
    if (quest.seats.some((seat) => seat.holderId === actorId) && !quest.endedAt) {
      throw new Refusal('INVALID_TRANSITION', `You already hold a seat in ${quest.code}.`)
    }
    if (quest.status === 'IN_PROGRESS') {
      throw new Refusal('SEAT_TAKEN', `${quest.code} has no free seat: its party is at work.`)
    }
    await moveQuest(act, quest, 'takeSeat')
    if (quest.seats.length === 0)
      await createRoles(act, quest, [{ name: role ?? LONE_ROLE }], 'role')

    const seat = chooseSeat(quest, role)
    if (seat instanceof Refusal) throw seat
    const taken = { holderId: actorId, onBehalfOfId, takenAt: now }
    Object.assign(seat, await tx.seat.update({ where: { id: seat.id }, data: taken }))
    await addToRoster(act, quest.party, acting.holding)

    const summary = `${at(caller)} took a seat as ${seat.role.name} in ${quest.code}.`
    trail.emit({ kind: 'SEAT_TAKEN', summary, to: 'guild' })
    if (freeSeats(quest).length === 0) await startQuest(act, quest)
    return { quest: quest.id }
  },
})

mutation(questAccept, {
  description: 'Takes a seat. Taking the last one starts the quest.',
  args: (arg) => ({
    ...questIdArg(arg),
    role: arg.string({ description: "The role's name or id. Needed while several are open." }),
  }),
  payload: { quest: returns.entity('Quest', 'The quest.') },
})
