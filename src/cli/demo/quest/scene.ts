import { expectAnswer } from '../expectations.js'
import type { Character, Stage } from '../stage.js'
import type { Quest } from './operations.js'

export interface Cast {
  brathon: Character
  orion: Character
  designer: Character
  backend: Character
}

/** What the chapters share once the party has formed. */
export interface Scene {
  stage: Stage
  cast: Cast
  quest: Quest
}

/** Checks where a quest and its party stand, and says so in words. */
export function statesInWords(quest: Quest, expected: [quest: string, party: string]): string {
  const { code, status, party } = quest
  expectAnswer(`the states of ${code} and its party`, [status, party.status], expected)
  return `The quest is ${status}, its party ${party.status}.`
}
