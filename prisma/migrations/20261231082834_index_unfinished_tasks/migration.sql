-- CreateIndex
CREATE INDEX "tasks_party_id_status_idx" ON "tasks"("party_id", "status");
