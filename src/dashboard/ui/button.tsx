import { Button as AccessibleButton, type ButtonProps as AccessibleProps } from '@ariakit/react'
import { type ReactNode, useState } from 'react'
import { ClientError } from '../../client/errors.js'
import { problemInWords } from '../language/problems.js'
import styles from './controls.module.css'
import { dismissToast, toast } from './toasts.js'

export type Variant = 'plain' | 'primary' | 'danger' | 'quiet'

/** For a link that should look like a button. */
export function buttonClass(variant: Variant = 'plain'): string {
  return `${styles.button} ${styles[variant]}`
}

export type ButtonProps = AccessibleProps & { variant?: Variant }

/** It keeps the focus while it is disabled. */
export function Button({ variant, ...props }: ButtonProps): ReactNode {
  return <AccessibleButton accessibleWhenDisabled className={buttonClass(variant)} {...props} />
}

/** A button that shows only an icon. `label` names it, to the eye on hover and to a screen reader. */
export function IconButton({ label, ...props }: ButtonProps & { label: string }): ReactNode {
  return <Button variant="quiet" aria-label={label} title={label} {...props} />
}

type ActButtonProps = ButtonProps & {
  act: () => Promise<unknown>
  /** Said once it is done, where the page does not show that. */
  done?: string
}

/** Acts at once. For an act that needs input, or cannot be undone, use `FormDialog`. */
export function ActButton({ act, done, disabled, ...props }: ActButtonProps): ReactNode {
  const [isBusy, setBusy] = useState(false)

  async function run(): Promise<void> {
    setBusy(true)
    dismissToast()
    try {
      await act()
      if (done) toast(done)
    } catch (error) {
      if (!(error instanceof ClientError)) throw error
      toast(problemInWords(error), { isProblem: true })
    } finally {
      setBusy(false)
    }
  }
  return <Button {...props} disabled={disabled || isBusy} onClick={() => void run()} />
}
