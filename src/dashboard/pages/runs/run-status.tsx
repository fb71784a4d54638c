import { type ReactNode, useEffect, useState } from 'react'
import type { RunsRowFragment, RunsStateFragment } from '../../generated/graphql.js'
import { translated } from '../../language/language.js'
import { formatDuration } from '../../language/usage.js'
import { Badge } from '../../ui/notice.js'
import { Status } from '../../ui/status.js'
import { WAITS_FOR_PERMISSION } from '../permissions/request-words.js'
import { RUN_STATUS } from './run-words.js'

export const PARKED = translated({ en: 'Parked', zh: '已搁置' })

export function RunStatus({ run }: { run: RunsStateFragment }): ReactNode {
  return (
    <>
      <Status value={run.status} labels={RUN_STATUS} />
      {run.waitsForPermission && <Badge tone="accent">{WAITS_FOR_PERMISSION}</Badge>}
      {run.isParked && <Badge tone="warn">{PARKED}</Badge>}
    </>
  )
}

/** Counts on from the guild's figure, so that a wrong clock in the browser does not matter. */
function Stopwatch({ from }: { from: number }): ReactNode {
  const [passed, setPassed] = useState(0)
  useEffect(() => {
    const start = Date.now()
    const timer = setInterval(() => setPassed(Math.round((Date.now() - start) / 1000)), 1000)
    return () => clearInterval(timer)
  }, [])
  return formatDuration(from + passed)
}

export function Duration({ run: { status, seconds } }: { run: RunsRowFragment }): ReactNode {
  return status === 'RUNNING' ? <Stopwatch key={seconds} from={seconds} /> : formatDuration(seconds)
}
