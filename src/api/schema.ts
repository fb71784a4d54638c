import '../guild/runtime/wiring.js'
import {
  DirectiveLocation,
  GraphQLDirective,
  type GraphQLFieldResolver,
  type GraphQLSchema,
  specifiedDirectives,
} from 'graphql'
import { confineGuests } from '../guild/authority/guests/confine.js'
import { suspended, tokenEnded } from '../guild/authority/identity/admit-caller.js'
import { builder } from '../guild/kernel/graphql/builder.js'
import type { Context } from '../guild/kernel/graphql/context.js'
import { addMutations } from '../guild/kernel/graphql/mutation.js'
import { tokenNeeded } from '../guild/kernel/refusal.js'
import { acceptPartyNames } from '../guild/work/parties/name-arguments.js'
import { countValues } from './count-values.js'

type Resolver = GraphQLFieldResolver<unknown, Context>

function requireViewer({ onlooker, viewer, session }: Context): void {
  if (onlooker) return
  if (!viewer) throw session ? tokenEnded() : tokenNeeded()
  if (viewer.suspended) throw suspended()
}

function needingViewer(resolve: Resolver | undefined): Resolver {
  return (root, args, context, info) => {
    requireViewer(context)
    return resolve?.(root, args, context, info)
  }
}

function checkingCaller(resolve: Resolver | undefined): Resolver {
  return async (root, args, context, info) => {
    await context.checkCaller()
    return resolve?.(root, args, context, info)
  }
}

/** Starts a read that checks the caller itself, and holds back its result or its error until then. */
function checkingCallerAfter(early: Resolver | undefined, usual: Resolver): Resolver {
  return async (root, args, context, info) => {
    if (!context.isUnchecked) return usual(root, args, context, info)
    const [outcome] = await Promise.allSettled([early?.(root, args, context, info)])
    await context.checkCaller()
    // A guest's token is marked as one, and never starts an early read. If one lacks the mark, the
    // early read ignored what a guest may see, so it is done again in the usual way.
    if (context.forGuest) return usual(root, args, context, info)
    requireViewer(context)
    if (outcome.status === 'rejected') throw outcome.reason
    return outcome.value
  }
}

function takingTurns(resolve: Resolver | undefined): Resolver {
  return (root, args, context, info) => {
    const { budget } = context
    return context.inTurn('reads', async () =>
      budget?.isOver ? null : resolve?.(root, args, context, info),
    )
  }
}

/** graphql-js lists this experimental location on `@deprecated`, and other libraries refuse it. */
function withStandardLocations(directive: GraphQLDirective): GraphQLDirective {
  const locations = directive.locations.filter(
    (location) => location !== DirectiveLocation.DIRECTIVE_DEFINITION,
  )
  return new GraphQLDirective({ ...directive.toConfig(), locations })
}

/** Every read needs a token unless it says otherwise, so that a new one cannot forget to ask. */
function buildSchema(): GraphQLSchema {
  addMutations()
  const built = builder.toSchema({ directives: specifiedDirectives.map(withStandardLocations) })
  confineGuests(built)
  acceptPartyNames(built)
  for (const field of Object.values(built.getQueryType()?.getFields() ?? {})) {
    // A long poll, or a call to a peer, would hold its turn while it waits.
    const waits = field.name === 'inbox' || field.extensions.takesOwnTurns
    const read = waits ? field.resolve : takingTurns(field.resolve)
    const usual = checkingCaller(field.extensions.anonymous ? read : needingViewer(read))
    field.resolve = field.extensions.readsCaller ? checkingCallerAfter(read, usual) : usual
  }
  for (const field of Object.values(built.getSubscriptionType()?.getFields() ?? {})) {
    field.subscribe = needingViewer(field.subscribe)
  }
  countValues(built)
  return built
}

export const schema = buildSchema()
