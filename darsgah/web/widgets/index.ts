import "./command";
import "./saved-work";
