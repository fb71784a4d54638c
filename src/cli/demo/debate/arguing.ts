import { expectAnswer, expectRefusal } from '../expectations.js'
import { SEND } from '../operations.js'
import type { DebateScene } from './convening.js'
import { debate } from './debater.js'
import { READ_RELAY, type Relay } from './operations.js'

/**
 * Has an agent speak out of turn. That is done before any agent follows its inbox, so the floor
 * cannot have moved on.
 */
export async function interrupt({ stage, debaters, partyId }: DebateScene): Promise<void> {
  const [, second] = debaters
  if (!second) throw new Error('A debate needs two speakers')
  const { name, api } = second
  const attempt = api.mutate(SEND, { partyId, text: '我先说！' })
  const refusal = await expectRefusal(`${name}'s interruption`, attempt, 'NOT_YOUR_TURN')
  stage.narrator.tell(`${name} tries to speak first, and is refused.`)
  stage.narrator.refusal(refusal)
}

function expectScriptFollowed({ debaters }: DebateScene, { turns }: Relay): void {
  for (const { id, name, part } of debaters) {
    const said = turns.filter(({ speaker }) => speaker.id === id).map((turn) => turn.message?.text)
    expectAnswer(`what ${name} said`, said, part.lines)
  }
}

/** Sets the agents going side by side, and returns the relay once they have finished. */
export async function argue(scene: DebateScene, relayId: string): Promise<Relay> {
  const { stage, host, debaters } = scene
  const { narrator } = stage
  narrator.tell('Each agent now follows its own `inbox`, speaks when woken, and acknowledges.')
  const tallies = await Promise.all(debaters.map((debater) => debate(stage, debater)))

  const relay = await host.api.query(READ_RELAY, { id: relayId })
  expectAnswer('the state of the relay', relay.status, 'COMPLETED')
  expectScriptFollowed(scene, relay)
  for (const { name, woken, acknowledged } of tallies) {
    narrator.detail(`${name} was woken ${woken} times, and acknowledged ${acknowledged} items.`)
  }
  narrator.live(
    `What they said, with no step by ${host.name}:`,
    relay.turns.map(({ round, speaker, message, closing }) => {
      const place = closing ? `Round ${round}, closing` : `Round ${round}`
      return `${place}  @${speaker.handle}: ${message?.text}`
    }),
  )
  return relay
}
