import { readRows } from '../../../platform/database/rows.js'
import { sqlInForce } from '../../authority/delegations/standing.js'
import { ACTOR } from '../../authority/identity/actors.js'
import { readPresence } from '../../authority/presence/presence.js'
import type { ActorRow } from '../../kernel/caller.js'
import type { Act } from '../../kernel/command.js'
import { indexTerms, labelTerm, queryTerms } from '../../kernel/search-terms.js'
import { participants } from '../parties/parties.js'
import type { Attendee } from '../parties/party-room.js'
import type { LockedTask } from '../tasks/changes.js'
import { ableToWork, hasSkill } from '../tasks/routing.js'

// This file finds those whose skills fit a request for help.

export const MOST_HELPERS = 3

/**
 * At most this many agents with a matching word are compared. The best reputed come first, and
 * equal scores are ordered at random.
 */
const MOST_WEIGHED = 200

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

function wordsOf(task: LockedTask, { question }: Need): string[] {
  return indexTerms([task.title, question])
}

function fitOf(actor: ActorRow, words: ReadonlySet<string>, need: Need): number {
  if (need.skills.length > 0) return need.skills.filter((skill) => hasSkill(actor, skill)).length
  const skills = actor.agent?.capabilities ?? actor.member?.specialties ?? []
  return skills.filter((skill) => queryTerms(skill).every((term) => words.has(term))).length
}

/** Chooses the candidates that fit best. Among equal fits, those who are online come first. */
async function best<Who extends { actor: ActorRow }>(
  { tx, now }: Act,
  candidates: Who[],
  task: LockedTask,
  need: Need,
): Promise<Who[]> {
  const words = new Set(wordsOf(task, need))
  const fitting = candidates
    .map((who) => ({ who, fit: fitOf(who.actor, words, need) }))
    .filter(({ fit }) => fit > 0)
  const present = await readPresence(
    tx,
    now,
    fitting.map(({ who }) => who.actor.id),
  )
  const about = ({ actor }: Who): number => Number(present.has(actor.id))
  return fitting
    .toSorted((one, other) => other.fit - one.fit || about(other.who) - about(one.who))
    .slice(0, MOST_HELPERS)
    .map(({ who }) => who)
}

export async function helpersInParty(act: Act, task: LockedTask, need: Need): Promise<Attendee[]> {
  const able = await ableToWork(act, task.party)
  const others = able.filter(({ actorId }) => actorId !== act.caller.rootId)
  return best(act, others, task, need)
}

export async function helpersInGuild(act: Act, task: LockedTask, need: Need): Promise<ActorRow[]> {
  const labels = need.skills.map((skill) => labelTerm('skill', skill))
  const terms = labels.length > 0 ? labels : wordsOf(task, need).slice(0, MOST_WORDS)
  const insiders = participants(task.party).map((each) => each.actorId)
  // The agents are sorted first, so that the costly conditions are tested only until enough have
  // passed.
  const agents = await readRows(act.tx, ACTOR)`
    SELECT ${ACTOR.json} FROM (
      SELECT * FROM actors
      WHERE search_terms && ${terms}::text[] AND status = 'ACTIVE' AND id <> ALL (${insiders}::uuid[])
      ORDER BY score DESC, random() OFFSET 0) AS actor
    WHERE NOT EXISTS (SELECT FROM workers WHERE id = actor.id OFFSET 0)
      AND EXISTS (SELECT FROM agents WHERE id = actor.id AND peer_id IS NULL AND (
        owner_id IS NULL OR EXISTS (SELECT FROM delegations
          WHERE agent_id = actor.id AND ${sqlInForce('delegations', act.now)} OFFSET 0)) OFFSET 0)
    LIMIT ${MOST_WEIGHED}`
  const chosen = await best(
    act,
    agents.map((actor) => ({ actor })),
    task,
    need,
  )
  return chosen.map(({ actor }) => actor)
}
