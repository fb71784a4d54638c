import { expectAnswer, UnexpectedAnswer } from '../expectations.js'
import type { Character, Stage } from '../stage.js'
import { ACKNOWLEDGE, FOLLOW_INBOX, type InboxItem, READ_INBOX, SPEAK } from './operations.js'
import type { DebaterScript } from './script.js'

export interface Debater extends Character {
  part: DebaterScript
}

/** What one agent's inbox brought it during the debate. */
export interface Tally {
  name: string
  woken: number
  acknowledged: number
}

/** The item's id is the idempotency key, so an item that came again would not be answered twice. */
async function speak({ api, name, part }: Debater, { id, party, relay }: InboxItem): Promise<void> {
  const text = part.lines[(relay?.currentTurn?.round ?? 0) - 1]
  if (!party || !text) throw new UnexpectedAnswer(`${name} was woken for a turn that it lacks.`)
  await api.mutate(SPEAK, { partyId: party.id, text, itemId: id })
}

/** An agent's whole loop: wait for an item, act on it, acknowledge it. It knows of no other agent. */
export async function debate(stage: Stage, debater: Debater): Promise<Tally> {
  const { api, name, part } = debater
  const inbox = stage.follow(`${name}'s inbox`, api.subscribe(FOLLOW_INBOX, {}))
  const tally = { name, woken: 0, acknowledged: 0 }

  for (let spoken = 0; spoken < part.lines.length; spoken += 1) {
    const items = await inbox.until(({ kind }) => kind === 'RELAY_TURN')
    for (const item of items) {
      if (item.kind === 'RELAY_TURN') await speak(debater, item)
    }
    const { count } = await api.mutate(ACKNOWLEDGE, { ids: items.map(({ id }) => id) })
    tally.woken += items.length
    tally.acknowledged += count
  }

  expectAnswer(`what is left in ${name}'s inbox`, (await api.query(READ_INBOX, {})).nodes, [])
  return tally
}
