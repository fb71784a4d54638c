import type { FieldRef, MaybePromise } from '@pothos/core'
import type { GraphQLResolveInfo } from 'graphql'
import { validate as isUuid } from 'uuid'
import { z } from 'zod'
import { parseArguments, reference } from '../input.js'
import { builder, type Types } from './builder.js'
import { byId, type Context } from './context.js'
import type { EntityName, Shapes } from './shapes.js'

/** Reads those of the ids that exist and that the viewer may see. */
type Load<Name extends EntityName> = (context: Context, ids: string[]) => Promise<Shapes[Name][]>

/** A cheaper way to load a type, with the same rule about who sees it, for links that ask for little. */
interface BriefLoad {
  /** The name of its batch. */
  batch: string
  suffices(info: GraphQLResolveInfo): boolean
  load: (context: Context, ids: string[]) => Promise<{ id: string }[]>
}

const loads = new Map<EntityName, Load<EntityName>>()
const briefLoads = new Map<EntityName, BriefLoad>()

/** Says how a type is loaded. Every link to it then applies the same rule about who sees it. */
export function loadsBy<Name extends EntityName>(
  name: Name,
  load: Load<Name>,
  brief?: BriefLoad,
): void {
  loads.set(name, load)
  if (brief) briefLoads.set(name, brief)
}

export const ACTOR_TYPES = { MEMBER: 'Member', AGENT: 'Agent', CHAT_GUEST: 'ChatGuest' } as const

function sourceOf(name: EntityName): EntityName {
  return name === 'Member' || name === 'Agent' || name === 'ChatGuest' ? 'Actor' : name
}

/**
 * The `viewer` query still answers someone who is suspended, so its links must give them nothing.
 */
function mayRead({ viewer, onlooker }: Context): boolean {
  return viewer ? !viewer.suspended : onlooker
}

function loadOne(
  context: Context,
  source: EntityName,
  id: string | null | undefined,
  brief?: BriefLoad,
): MaybePromise<{ id: string } | null | undefined> {
  const load = brief?.load ?? loads.get(source)
  if (!load) throw new Error(`Nothing loads ${source}`)
  if (!id || !mayRead(context) || !isUuid(id)) return null
  return context.batch(brief?.batch ?? source, id, async (ids) => {
    const { forGuest, guild } = context
    const inSight = forGuest ? await guild.hooks.idsInSight(context, source, ids) : ids
    return byId(await load(context, inSight))
  })
}

export async function find<Name extends EntityName>(
  context: Context,
  name: Name,
  id: string | null | undefined,
): Promise<Shapes[Name] | null> {
  return ((await loadOne(context, sourceOf(name), id)) ?? null) as Shapes[Name] | null
}

/**
 * Hands over an object that is at hand already, so that `find` and every link to it need no read.
 * This skips the type's rule about who sees it, so the caller must have applied that, a guest's
 * included. Pass null for an object that the viewer may not see.
 */
export function primeEntity<Name extends EntityName>(
  context: Context,
  name: Name,
  id: string,
  row: Shapes[Name] | null,
): void {
  context.prime(sourceOf(name), id, row)
}

/** Hands over an object for the links that ask for little of it, where the rest may be out of date. */
export function primeBriefly<Name extends EntityName>(
  context: Context,
  name: Name,
  row: Shapes[Name],
): void {
  const brief = briefLoads.get(name)
  if (brief) context.prime(brief.batch, row.id, row)
}

export async function findAll<Name extends EntityName>(
  context: Context,
  name: Name,
  ids: readonly string[],
): Promise<Shapes[Name][]> {
  // Without this check, each of many parents would start all its look-ups, only to have them fail.
  context.budget?.throwIfSpent()
  const rows: (Shapes[Name] | null)[] = await Promise.all(ids.map((id) => find(context, name, id)))
  return rows.filter((row) => row !== null)
}

type IdOf<Parent> = (
  parent: Parent,
  context: Context,
) => string | null | undefined | Promise<string | null | undefined>

type FieldBuilder<Parent> =
  | PothosSchemaTypes.ObjectFieldBuilder<Types, Parent>
  | PothosSchemaTypes.InterfaceFieldBuilder<Types, Parent>

function linkField<Parent>(
  t: FieldBuilder<Parent>,
  type: EntityName,
  idOf: IdOf<Parent>,
  options: { description: string; nullable: boolean },
): FieldRef<Types> {
  // Pothos cannot tie a type that is named at run time to the shape that its resolver returns.
  const fields = t as PothosSchemaTypes.ObjectFieldBuilder<Types, Parent>
  const source = sourceOf(type)
  return fields.field({
    ...options,
    type,
    resolve(parent, _args, context, info) {
      const known = briefLoads.get(source)
      const brief = known?.suffices(info) ? known : undefined
      const id = idOf(parent, context)
      if (!(id instanceof Promise)) return loadOne(context, source, id, brief) as never
      return id.then((late) => loadOne(context, source, late, brief)) as never
    },
  })
}

/** A field that leads to another object, which is always there and visible to any viewer. */
export function link<Parent>(
  t: FieldBuilder<Parent>,
  type: EntityName,
  idOf: IdOf<Parent>,
  description: string,
): FieldRef<Types> {
  return linkField(t, type, idOf, { description, nullable: false })
}

/** A field that leads to another object, or to null if there is none that the viewer may see. */
export function optionalLink<Parent>(
  t: FieldBuilder<Parent>,
  type: EntityName,
  idOf: IdOf<Parent>,
  description: string,
): FieldRef<Types> {
  return linkField(t, type, idOf, { description, nullable: true })
}

const lookupArguments = z.object({ id: reference })

type IdFor = (context: Context, reference: string) => Promise<{ id: string } | null>

const otherNames = new Map<EntityName, IdFor>()

/** Declares a query for one object. `idFor` turns its other names, such as a code, into its id. */
export function lookup(field: string, type: EntityName, accepts: string, idFor?: IdFor): void {
  // A party, a room or a peer can be named by a handle or a code. In `node` those must mean the
  // actor or the quest itself, so these types are found there by id alone.
  if (idFor && !['Party', 'Room', 'Peer'].includes(type)) otherNames.set(type, idFor)
  builder.queryField(field, (t) =>
    t.field({
      type,
      nullable: true,
      description: `One ${field.replace(/[A-Z]/g, ' $&').toLowerCase()}, or null if there is none that you may see.`,
      args: { id: t.arg.id({ required: true, description: accepts }) },
      async resolve(_root, args, context) {
        const { id } = parseArguments(lookupArguments, args)
        return find(context, type, idFor ? (await idFor(context, id))?.id : id)
      },
    }),
  )
}

builder.interfaceType('Node', {
  description: 'An object whose id is unique across all types.',
  fields: (t) => ({ id: t.exposeID('id', { description: 'Opaque, and never reused.' }) }),
  resolveType: (node) => (node as { id: string; typeName: string }).typeName,
})

builder.queryField('node', (t) =>
  t.field({
    type: 'Node',
    nullable: true,
    description: 'Any object by its id, or null if there is none that you may see.',
    args: { id: t.arg.id({ required: true, description: 'Its id, handle or code.' }) },
    async resolve(_root, args, context) {
      const { id } = parseArguments(lookupArguments, args)
      for (const name of loads.keys()) {
        const named = isUuid(id) ? { id } : await otherNames.get(name)?.(context, id)
        const row = await find(context, name, named?.id)
        if (!row) continue
        return { ...row, typeName: 'handleKey' in row ? ACTOR_TYPES[row.kind] : name }
      }
      return null
    },
  }),
)
