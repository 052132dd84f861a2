reset: {pt: Recomeçar}
history: {pt: Passos anteriores}
