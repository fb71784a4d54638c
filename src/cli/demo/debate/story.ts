import type { Character, Stage } from '../stage.js'
import { argue, interrupt } from './arguing.js'
import { readOutcome } from './closing.js'
import { convene, startRelay } from './convening.js'

/** A person starts a debate between three agents, and the guild runs it from there. */
export async function playDebate(stage: Stage, host: Character): Promise<void> {
  const { narrator } = stage

  narrator.chapter('A debate')
  const scene = await convene(stage, host)
  const { id } = await startRelay(scene)
  await interrupt(scene)
  const relay = await argue(scene, id)

  narrator.chapter('Its outcome')
  await readOutcome(scene, relay)

  const spoken = relay.turns.filter(({ status }) => status === 'SPOKEN')
  narrator.end(
    `The relay is ${relay.status}: ${spoken.length} of ${relay.turns.length} turns spoken.`,
  )
}
