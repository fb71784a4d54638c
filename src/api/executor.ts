import {
  type DocumentNode,
  type ExecutionArgs,
  type ExecutionResult,
  execute,
  getOperationAST,
  type OperationDefinitionNode,
} from 'graphql'
import { LRUCache } from 'lru-cache'
import type { Context } from '../guild/kernel/graphql/context.js'
import { withinBudget } from './answer-size.js'
import { type Survey, survey } from './compilable.js'
import { type Compiled, compile } from './compile.js'
import { sizeOf } from './document-cache.js'
import { failRequest } from './errors.js'
import type { Variables } from './variables.js'

export interface PreparedOperation extends ExecutionArgs {
  /** `variableValues` after `coerceVariables`. Without them, graphql-js runs the operation. */
  coerced?: Variables
}

// An operation is compiled only after it has run several times, and a heavier one after more runs.
// So a caller who sends endless new documents costs little more than on graphql-js alone.
const LEAST_RUNS = 4
const WEIGHT_PER_RUN = 5

const BYTES_PER_WEIGHT = 8 * 1024

interface RunHistory {
  runs: number
  /** Undefined until it has run often enough to be looked at. Null if it is never to be compiled. */
  survey?: Survey | null
}

interface Program extends Survey {
  run: Compiled
}

const histories = new WeakMap<OperationDefinitionNode, RunHistory>()
const programs = new LRUCache<OperationDefinitionNode, Program>({
  max: 1000,
  maxSize: 64 * 1024 * 1024,
})

/** Counts a run of an operation that is not compiled, and compiles it if that is now due. */
function compileIfDue(
  document: DocumentNode,
  operation: OperationDefinitionNode,
): Program | undefined {
  const history = histories.get(operation) ?? { runs: 0 }
  histories.set(operation, history)
  if (++history.runs <= LEAST_RUNS || history.survey === null) return undefined
  const surveyed = history.survey ?? survey(document, operation)
  history.survey = surveyed
  if (!surveyed || history.runs <= LEAST_RUNS + surveyed.weight / WEIGHT_PER_RUN) return undefined

  const compiled = compile(document, operation)
  // The count starts again, so a program that is pushed out of the cache is not recompiled at once.
  histories.set(operation, { runs: 0, survey: compiled && surveyed })
  if (!compiled) return undefined
  const program = { ...surveyed, run: compiled }
  // A program keeps its document in memory, so the document counts towards its size in the cache.
  programs.set(operation, program, { size: sizeOf(document) + surveyed.weight * BYTES_PER_WEIGHT })
  return program
}

export function isCompiled(operation: OperationDefinitionNode): boolean {
  return programs.has(operation)
}

async function run(args: PreparedOperation): Promise<ExecutionResult> {
  const { document, operationName, contextValue, coerced } = args
  const operation = getOperationAST(document, operationName)
  if (!operation || !coerced) return execute(args)
  const program = programs.get(operation) ?? compileIfDue(document, operation)
  if (!program?.nestedVariables.every((name) => name in coerced)) return execute(args)
  return program.run(contextValue, coerced)
}

/**
 * Runs a query or a mutation that has passed `checkOperation`, compiled if it is one that comes often.
 * If its token turns out to be dead, it rejects with an error of the whole request.
 */
export async function executeOperation(args: PreparedOperation): Promise<ExecutionResult> {
  const context = args.contextValue as Context
  const result = await withinBudget(args, run)
  if (context.isUnchecked) await context.checkCaller().catch(failRequest)
  return result
}
