import { useState } from 'react'
import { ClientError } from '../../client/errors.js'

interface Attempt {
  isBusy: boolean
  /** Why the last attempt failed. */
  problem: ClientError | undefined
  attempt: (work: () => Promise<unknown>) => Promise<void>
}

/** The state of sending what someone typed. Only a `ClientError` is kept: any other is thrown on. */
export function useAttempt(): Attempt {
  const [isBusy, setBusy] = useState(false)
  const [problem, setProblem] = useState<ClientError>()

  async function attempt(work: () => Promise<unknown>): Promise<void> {
    setBusy(true)
    setProblem(undefined)
    try {
      await work()
    } catch (error) {
      if (!(error instanceof ClientError)) throw error
      setProblem(error)
    } finally {
      setBusy(false)
    }
  }
  return { isBusy, problem, attempt }
}
