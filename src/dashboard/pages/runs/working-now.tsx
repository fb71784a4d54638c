import type { ReactNode } from 'react'
import { translated } from '../../language/language.js'
import { RunList } from './run-list.js'

export const WORKING_NOW = translated({ en: 'Working now', zh: '正在工作' })

const NOBODY = translated({
  en: 'No agent of yours or of your parties is working now.',
  zh: '你和你所在小队的 Agent 目前都没有在工作。',
})

export function WorkingNow({ size }: { size: number }): ReactNode {
  return <RunList list="working" status={['RUNNING']} size={size} empty={NOBODY} />
}
