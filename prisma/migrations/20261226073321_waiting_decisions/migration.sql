-- CreateIndex
CREATE INDEX "rooms_braked" ON "rooms"("id") WHERE (braked_at IS NOT NULL);

-- CreateIndex
CREATE INDEX "tasks_escalated" ON "tasks"("id") WHERE (escalated);

-- CreateIndex
CREATE INDEX "wake_limits_reached" ON "wake_limits"("agent_id") WHERE (reached_at IS NOT NULL);
