// Most surfaces are written as an outline: one line for each thing that a program can name.

import { isDeepStrictEqual } from 'node:util'
import { Document, isCollection, isMap, parse } from 'yaml'

/** What is promised of one thing. A trait that is not named here must keep its value. */
export interface Traits {
  /** A caller must give it. */
  required?: true
  /** A caller may give only these. */
  choices?: unknown[]
  types?: string[]
  [trait: string]: unknown
}

/** By name. A part's name is that of its whole, then ` > `, then its own. */
export type Outline = Record<string, Traits>

type Allows = (released: never, today: never) => boolean

const keepsAll = (released: unknown[], today: unknown[]): boolean =>
  released.every((each) => today.includes(each))
const isNoLower = (released: number, today: number): boolean => today >= released
const isNoHigher = (released: number, today: number): boolean => today <= released

/** Traits that restrict a caller. Each may be lifted or loosened, but not added or tightened. */
export const RESTRICTIONS: Record<string, Allows> = {
  required: isDeepStrictEqual,
  pattern: isDeepStrictEqual,
  format: isDeepStrictEqual,
  choices: keepsAll,
  types: keepsAll,
  maximum: isNoLower,
  exclusiveMaximum: isNoLower,
  maxLength: isNoLower,
  maxItems: isNoLower,
  minimum: isNoHigher,
  exclusiveMinimum: isNoHigher,
  minLength: isNoHigher,
  minItems: isNoHigher,
}

function holds(trait: string, released: unknown, today: unknown): boolean {
  const allows = RESTRICTIONS[trait]
  if (!allows) return released === undefined || isDeepStrictEqual(released, today)
  if (today === undefined) return true
  return released !== undefined && allows(released as never, today as never)
}

function changedTraits(name: string, released: Traits, today: Traits): string[] {
  const shown = (value: unknown): string => JSON.stringify(value) ?? 'unset'
  return Object.keys({ ...released, ...today })
    .filter((trait) => !holds(trait, released[trait], today[trait]))
    .map((trait) => `${name}: ${trait} was ${shown(released[trait])}, is ${shown(today[trait])}`)
}

export function outlineBreaches(released: Outline, today: Outline): string[] {
  const changes = Object.entries(released).flatMap(([name, traits]) => {
    const now = today[name]
    return now ? changedTraits(name, traits, now) : [`${name} is gone`]
  })
  const wholeOf = (name: string): string => name.split(' > ').slice(0, -1).join(' > ')
  const demands = Object.keys(today).filter(
    (name) => today[name]?.required && !released[name] && released[wholeOf(name)],
  )
  return [...changes, ...demands.map((name) => `${name} is new and required`)]
}

/** Compares two outlines as `printOutline` wrote them. */
export function compareOutlines(released: string, today: string): string[] {
  return outlineBreaches(parse(released), parse(today))
}

export function printOutline(outline: Outline): string {
  const options = { sortMapEntries: true, aliasDuplicateObjects: false }
  const document = new Document(outline, options)
  for (const { value } of isMap(document.contents) ? document.contents.items : []) {
    if (isCollection(value)) value.flow = true
  }
  return document.toString({ lineWidth: 0 })
}

/** An outline of things that only have to exist. */
export function outlineOfNames(names: Iterable<string>): Outline {
  return Object.fromEntries(Array.from(names, (name) => [name, {}]))
}
