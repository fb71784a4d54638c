import type { ActorRow } from '../../kernel/caller.js'
import { indexTerms, labelTerm, queryTerms } from '../../kernel/search-terms.js'
import type { Act } from '../../kernel/step.js'
import { participants } from '../parties/parties.js'
import type { Attendee } from '../parties/party-room.js'
import type { LockedTask } from '../tasks/changes.js'
import { ableToWork, hasSkill } from '../tasks/routing.js'
import { agentsWithTerms, presenceOfHelpers } from './help-store.js'

// This file finds those whose skills fit a request for help.

export const MOST_HELPERS = 3

/**
 * At most this many of a question's terms are looked up in the index. Chinese text has two terms
 * for each character.
 */
const MOST_WORDS = 2000

export interface Need {
  question: string
  /** If this is empty, a skill fits when the question or the task's title names it. */
  skills: string[]
}

function wordsOf({ copy }: Act, task: LockedTask, { question }: Need): string[] {
  return copy.once('words of the question', () => indexTerms([task.title, question]))
}

function fitOf(actor: ActorRow, words: ReadonlySet<string>, need: Need): number {
  if (need.skills.length > 0) return need.skills.filter((skill) => hasSkill(actor, skill)).length
  const skills = actor.agent?.capabilities ?? actor.member?.specialties ?? []
  return skills.filter((skill) => queryTerms(skill).every((term) => words.has(term))).length
}

/** Chooses the candidates that fit best. Among equal fits, those who are online come first. */
function best<Who extends { actor: ActorRow }>(
  act: Act,
  candidates: Who[],
  task: LockedTask,
  need: Need,
): Who[] {
  const words = new Set(wordsOf(act, task, need))
  const fitting = candidates
    .map((who) => ({ who, fit: fitOf(who.actor, words, need) }))
    .filter(({ fit }) => fit > 0)
  if (fitting.length === 0) return []
  const present = act.copy.read(presenceOfHelpers(fitting.map(({ who }) => who.actor.id)))
  const about = ({ actor }: Who): number => Number(present.has(actor.id))
  return fitting
    .toSorted((one, other) => other.fit - one.fit || about(other.who) - about(one.who))
    .slice(0, MOST_HELPERS)
    .map(({ who }) => who)
}

export function helpersInParty(act: Act, task: LockedTask, need: Need): Attendee[] {
  const able = ableToWork(act, task.party)
  const others = able.filter(({ actorId }) => actorId !== act.caller.rootId)
  return best(act, others, task, need)
}

export function helpersInGuild(act: Act, task: LockedTask, need: Need): ActorRow[] {
  const labels = need.skills.map((skill) => labelTerm('skill', skill))
  const terms = labels.length > 0 ? labels : wordsOf(act, task, need).slice(0, MOST_WORDS)
  const insiders = participants(task.party).map((each) => each.actorId)
  const agents = act.copy.read(agentsWithTerms(terms, insiders))
  const chosen = best(
    act,
    agents.map((actor) => ({ actor })),
    task,
    need,
  )
  return chosen.map(({ actor }) => actor)
}
